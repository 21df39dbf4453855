// Right, but it finds every repeat before dropping it.
export function subsets(weights: number[], target: number): number[][] {
  const sorted = weights.toSorted((a, b) => a - b);
  const found = new Map<string, number[]>();
  const taken: number[] = [];

  function decide(k: number, sum: number, rest: number): void {
    if (sum === target) {
      found.set(String(taken), [...taken]);
      return;
    }
    if (sum + rest < target) return;
    if (sum + sorted[k] > target) return;
    taken.push(sorted[k]);
    decide(k + 1, sum + sorted[k], rest - sorted[k]);
    taken.pop();
    decide(k + 1, sum, rest - sorted[k]);
  }

  decide(
    0,
    0,
    sorted.reduce((sum, weight) => sum + weight, 0),
  );
  return [...found.values()];
}
