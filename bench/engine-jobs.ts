// Searches to time the engine on. Each is given twice, as a problem and as the recursion that one
// would write without the engine. The two walk the same tree, and both count its solutions.
import { queens, Random, range, subsetSum, sumOf, type Problem } from "../dist/index.js";

export interface EngineJob {
  name: string;
  problem: Problem<number, unknown>;
  byHand(): number;
}

function queensJob(n: number): EngineJob {
  return { name: `all ${n} queens`, problem: queens(n), byHand: () => countQueens(n) };
}

function countQueens(n: number): number {
  const [columns, rising, falling] = [0, 1, 2].map(() => new Uint8Array(2 * n + 1));
  function countFrom(row: number): number {
    if (row > n) return 1;
    let count = 0;
    for (let column = 1; column <= n; column++) {
      if (columns[column] || rising[row + column] || falling[row - column + n]) continue;
      columns[column] = rising[row + column] = falling[row - column + n] = 1;
      count += countFrom(row + 1);
      columns[column] = rising[row + column] = falling[row - column + n] = 0;
    }
    return count;
  }
  return countFrom(1);
}

function subsetJob(n: number): EngineJob {
  const random = new Random(n);
  const weights = range(1, n)
    .map(() => random.integer(1, 100_000))
    .toSorted((a, b) => a - b);
  const target = sumOf(weights.filter((_, i) => i % 2 === 0));
  return {
    name: `subset sum of ${n}`,
    problem: subsetSum(weights, target),
    byHand: () => countSubsets(weights, target),
  };
}

function countSubsets(weights: number[], target: number): number {
  const rest = range(0, weights.length).map((k) => sumOf(weights.slice(k)));
  const isHopeful = (sum: number, k: number): boolean =>
    sum === target || (sum < target && sum + rest[k] >= target && sum + weights[k] <= target);
  function countFrom(sum: number, k: number): number {
    if (sum === target) return 1;
    const taking = isHopeful(sum + weights[k], k + 1) ? countFrom(sum + weights[k], k + 1) : 0;
    return taking + (isHopeful(sum, k + 1) ? countFrom(sum, k + 1) : 0);
  }
  return countFrom(0, 0);
}

/** As a learner writes a problem: from the path alone, with no state. */
function permutationsJob(n: number): EngineJob {
  const items = range(1, n);
  return {
    name: `permutations of ${n}`,
    problem: {
      choices: (path) => (path.length < n ? items : []),
      reject: (path, item) => path.includes(item) && "it is used",
      isSolution: (path) => path.length === n,
    },
    byHand: () => countPermutations(items, []),
  };
}

function countPermutations(items: number[], path: number[]): number {
  if (path.length === items.length) return 1;
  let count = 0;
  for (const item of items) {
    if (path.includes(item)) continue;
    path.push(item);
    count += countPermutations(items, path);
    path.pop();
  }
  return count;
}

export const ENGINE_JOBS: (() => EngineJob)[] = [
  () => queensJob(8),
  () => queensJob(12),
  () => subsetJob(16),
  () => subsetJob(24),
  () => permutationsJob(7),
  () => permutationsJob(9),
];
