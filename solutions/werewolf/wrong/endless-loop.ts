// The loop never moves on to the next player.
export function solve(input: string): string {
  const [players, wolves] = input.trim().split(/\s+/).map(Number);
  const list = new Set<number>();
  while (list.size < wolves) list.add(players);
  return [...list].join(" ");
}
