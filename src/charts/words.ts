// Numbers and values as the captions spell them.

/** `counted(2057, "node")` is "2,057 nodes". */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? noun : plural}`;
}

/** Any value in a few characters. */
export function inBrief(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  if (Array.isArray(value)) return `[${value.map(inBrief).join(",")}]`;
  return Object.values(value)
    .map((part) => (typeof part === "object" && part !== null ? "…" : String(part)))
    .join(" ");
}
