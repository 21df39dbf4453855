/**
 * Do two choices have the same contents? A problem may make a new object each time that it offers
 * the same choice. Only the top `levels` are compared, so a choice may refer to itself.
 */
export function looksAlike(a: unknown, b: unknown, levels = 4): boolean {
  if (a === b || Object.is(a, b)) return true;
  if (typeof a === "function") return typeof b === "function";
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (levels === 0) return true;
  const [these, those] = [a, b].map(partsOf);
  return (
    these.length === those.length &&
    these.every((part, i) => looksAlike(part, those[i], levels - 1))
  );
}

function partsOf(value: object): unknown[] {
  return value instanceof Set || value instanceof Map ? [...value] : Object.entries(value).flat();
}
