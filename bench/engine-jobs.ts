// Searches to time the engine on. Each is given twice, as a problem and as the recursion that one
// would write without the engine. The two walk the same tree, keep the path as they go, and
// collect a copy of it at each solution.
import { queens, Random, range, subsetSum, sumOf, type Problem } from "../dist/index.js";

export interface EngineJob {
  name: string;
  problem: Problem<number, unknown>;
  byHand(): number[][];
}

function queensJob(n: number): EngineJob {
  return { name: `all ${n} queens`, problem: queens(n), byHand: () => allQueens(n) };
}

function allQueens(n: number): number[][] {
  const [columns, rising, falling] = [0, 1, 2].map(() => new Uint8Array(2 * n + 1));
  const path: number[] = [];
  const found: number[][] = [];
  function place(row: number): void {
    if (row > n) return void found.push([...path]);
    for (let column = 1; column <= n; column++) {
      if (columns[column] || rising[row + column] || falling[row - column + n]) continue;
      columns[column] = rising[row + column] = falling[row - column + n] = 1;
      path.push(column);
      place(row + 1);
      path.pop();
      columns[column] = rising[row + column] = falling[row - column + n] = 0;
    }
  }
  place(1);
  return found;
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
    byHand: () => allSubsets(weights, target),
  };
}

function allSubsets(weights: number[], target: number): number[][] {
  const rest = range(0, weights.length).map((k) => sumOf(weights.slice(k)));
  const isHopeful = (sum: number, k: number): boolean =>
    sum === target || (sum < target && sum + rest[k] >= target && sum + weights[k] <= target);
  const path: number[] = [];
  const found: number[][] = [];
  function decide(sum: number, k: number): void {
    if (sum === target) return void found.push([...path]);
    if (isHopeful(sum + weights[k], k + 1)) {
      path.push(1);
      decide(sum + weights[k], k + 1);
      path.pop();
    }
    if (isHopeful(sum, k + 1)) {
      path.push(0);
      decide(sum, k + 1);
      path.pop();
    }
  }
  decide(0, 0);
  return found;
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
    byHand: () => allPermutations(items),
  };
}

function allPermutations(items: number[]): number[][] {
  const path: number[] = [];
  const found: number[][] = [];
  function extend(): void {
    if (path.length === items.length) return void found.push([...path]);
    for (const item of items) {
      if (path.includes(item)) continue;
      path.push(item);
      extend();
      path.pop();
    }
  }
  extend();
  return found;
}

export const ENGINE_JOBS: (() => EngineJob)[] = [
  () => queensJob(8),
  () => queensJob(12),
  () => subsetJob(16),
  () => subsetJob(24),
  () => permutationsJob(7),
  () => permutationsJob(9),
];
