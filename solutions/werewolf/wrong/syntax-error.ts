// A bracket is never closed.
export function solve(input: string): string {
  const [players, wolves] = input.trim().split(/\s+/).map(Number;
  return `${players} ${wolves}`;
}
