// A search that finds nothing gives `solution: undefined`, and `solution!` hides that from the types.

export const NO_ANSWER = "there is no answer to check: did the search find a solution?";

export function requirePath(path: readonly unknown[]): void {
  if (Array.isArray(path)) return;
  throw new TypeError(`A path is a list of choices, not ${path}. Did the search find a solution?`);
}
