// Lecture 04's search, pasted in.
export function subsets(weights: number[], target: number): number[][] {
  const found: number[][] = [];
  const taken: number[] = [];

  function decide(k: number, sum: number, rest: number): void {
    if (sum === target) {
      found.push([...taken]);
      return;
    }
    if (sum + rest < target) return;
    if (sum + weights[k] > target) return;
    taken.push(weights[k]);
    decide(k + 1, sum + weights[k], rest - weights[k]);
    taken.pop();
    decide(k + 1, sum, rest - weights[k]);
  }

  decide(
    0,
    0,
    weights.reduce((sum, weight) => sum + weight, 0),
  );
  return found;
}
