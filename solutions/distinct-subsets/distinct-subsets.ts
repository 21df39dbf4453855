// The reference answer; explanation.md tells how it works.

export function subsets(weights: number[], target: number): number[][] {
  const sorted = weights.toSorted((a, b) => a - b);
  const found: number[][] = [];
  const taken: number[] = [];

  function decide(k: number, sum: number, rest: number): void {
    if (sum === target) {
      found.push([...taken]);
      return;
    }
    if (sum + rest < target) return;
    if (sum + sorted[k] > target) return;
    taken.push(sorted[k]);
    decide(k + 1, sum + sorted[k], rest - sorted[k]);
    taken.pop();
    // To leave this weight is to leave all its later copies too.
    let next = k + 1;
    while (sorted[next] === sorted[k]) next++;
    decide(next, sum, rest - (next - k) * sorted[k]);
  }

  decide(
    0,
    0,
    sorted.reduce((sum, weight) => sum + weight, 0),
  );
  return found;
}
