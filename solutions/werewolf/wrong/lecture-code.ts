// Lecture 04's two bounds, pasted in: it picks players whose numbers add up to L.
export function solve(input: string): string {
  const [players, , lies] = input.trim().split(/\s+/).map(Number);
  const taken: number[] = [];
  function decide(k: number, sum: number, rest: number): boolean {
    if (sum === lies) return true;
    if (sum + rest < lies || sum + k > lies) return false;
    taken.push(k);
    if (decide(k + 1, sum + k, rest - k)) return true;
    taken.pop();
    return decide(k + 1, sum, rest - k);
  }
  return decide(1, 0, (players * (players + 1)) / 2) ? taken.toReversed().join(" ") : "No Solution";
}
