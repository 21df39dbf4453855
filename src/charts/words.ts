// Numbers and values as the captions spell them.

/** `counted(2057, "node")` is "2,057 nodes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** A state in words: the view's own, or else a path's choices, or else the value itself. */
export function stateInWords(
  view: {
    inWords?(state: unknown): string;
    describe?(choice: unknown, path: readonly unknown[]): string;
  },
  state: unknown,
): string {
  if (view.inWords) return view.inWords(state);
  if (!Array.isArray(state)) return inBrief(state);
  if (state.length === 0) return "nothing chosen yet";
  return state
    .map((choice, i) => view.describe?.(choice, state.slice(0, i)) ?? inBrief(choice))
    .join(", ");
}

/** A score or a bound, such as "−∞" or "0.5". */
export function numeral(value: number): string {
  const size = Number.isFinite(value) ? String(Number(Math.abs(value).toPrecision(6))) : "∞";
  return value < 0 ? `−${size}` : size;
}

/** Any value in a few characters. */
export function inBrief(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if ("variable" in value && "value" in value) return `${value.variable}=${inBrief(value.value)}`;
  if (Array.isArray(value)) return `[${value.map(inBrief).join(",")}]`;
  return Object.values(value)
    .map((part) => (typeof part === "object" && part !== null ? "…" : String(part)))
    .join(" ");
}
