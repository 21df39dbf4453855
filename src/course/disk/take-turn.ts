// The code is in a copy's own scripts, because a copy needs it before this package is installed.
const script = new URL("../../../templates/copy/scripts/take-turn.mjs", import.meta.url);

/** Waits until no other process is setting up `course`. Resolves to the function that ends the turn. */
export async function takeTurn(course: string): Promise<() => void> {
  return (await import(script.href)).takeTurn(course);
}
