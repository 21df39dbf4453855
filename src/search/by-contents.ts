// When two values are the same. To JavaScript, [1, 2] and another [1, 2] differ; to a puzzle they
// are one square, or one move.

/** Gives each value a number. Values get the same number just when their contents are the same. */
export function numbering(): (value: unknown) => number {
  const byIdentity = new Map<unknown, number>();
  const byContents = new Map<string, number>();

  function numberOf(value: unknown): number {
    if (byIdentity.has(value)) return byIdentity.get(value)!;
    // It is numbered before its parts are, since one of them may lead back to it.
    const fresh = byIdentity.size;
    byIdentity.set(value, fresh);
    const parts = partsOf(value);
    if (parts === undefined) return fresh;
    const numbered = parts.map(([key, part]) => `${numberOf(key)}:${numberOf(part)}`).toSorted();
    const contents = `${numberOf((value as object).constructor)} ${numbered}`;
    if (!byContents.has(contents)) byContents.set(contents, fresh);
    byIdentity.set(value, byContents.get(contents)!);
    return byContents.get(contents)!;
  }
  return numberOf;
}

export function haveSameContents(a: unknown, b: unknown): boolean {
  const numberOf = numbering();
  return numberOf(a) === numberOf(b);
}

/** Undefined for what has no parts to see, such as a number or a function. */
function partsOf(value: unknown): [key: unknown, part: unknown][] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  if (value instanceof Map || value instanceof Set || Array.isArray(value)) {
    return [...value.entries()];
  }
  if (value instanceof Date) return [["time", value.getTime()]];
  const fields = Object.entries(value);
  return fields.length > 0 || value.constructor === Object ? fields : undefined;
}
