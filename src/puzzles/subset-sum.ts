// Find the subsets of some weights that add up to a target, in either of two trees. With the
// weights (7, 11, 13, 24), the subset {7, 24} is the path
//
//   [1, 0, 0, 1]   in the fixed-size tree: take or leave each weight in turn;
//   [1, 4]         in the variable-size tree: the positions of the weights taken.
import { range, type Objection, type Problem } from "../search/index.js";
import { requireWholeNumbers, sumOf } from "./whole-numbers.js";

export type TreeShape = "fixed" | "variable";

export interface RunningSum {
  sum: number;
}

const TAKE_OR_LEAVE = [1, 0];

/**
 * The weights must be positive and ascending, or the bounds would lose solutions. Equal weights
 * count as different items. A fixed-size path ends as soon as it reaches the target.
 */
export function subsetSum(
  weights: readonly number[],
  target: number,
  shape: TreeShape = "fixed",
): Problem<number, RunningSum> {
  requireWholeNumbers("Each weight", weights);
  requireWholeNumbers("The target and the weights' total", [target, sumOf(weights)], 0);
  if (weights.some((weight, i) => weight < weights[i - 1])) {
    throw new RangeError("The weights must be in ascending order: sort them first");
  }
  const n = weights.length;
  /** `rest[k]` is the total of all the weights after the first k. */
  const rest = Array<number>(n + 1).fill(0);
  for (let k = n - 1; k >= 0; k--) rest[k] = rest[k + 1] + weights[k];

  /** The two bounds, once the first `decided` weights have been taken or left. */
  function hopeless(sum: number, decided: number): Objection {
    if (sum === target) return false;
    if (sum > target) return "it overshoots the target";
    if (sum + rest[decided] < target) return "all the rest cannot reach the target";
    return sum + weights[decided] > target && "even the next weight would overshoot";
  }

  const isSolution = (_: readonly number[], { sum }: RunningSum): boolean => sum === target;
  const start = (): RunningSum => ({ sum: 0 });

  if (shape === "fixed") {
    return {
      choices: (path, { sum }) => (sum !== target && path.length < n ? TAKE_OR_LEAVE : []),
      reject: (path, take, { sum }) => hopeless(sum + take * weights[path.length], path.length + 1),
      isSolution,
      state: {
        start,
        choose: (state, take, path) => void (state.sum += take * weights[path.length]),
        undo: (state, take, path) => void (state.sum -= take * weights[path.length]),
      },
    };
  }
  return {
    choices: (path, { sum }) => (sum === target ? [] : range((path.at(-1) ?? 0) + 1, n)),
    reject: (_, place, { sum }) => hopeless(sum + weights[place - 1], place),
    isSolution,
    state: {
      start,
      choose: (state, place) => void (state.sum += weights[place - 1]),
      undo: (state, place) => void (state.sum -= weights[place - 1]),
    },
  };
}

/** The items that a path takes. */
export function subsetOf<Item>(
  items: readonly Item[],
  path: readonly number[],
  shape: TreeShape = "fixed",
): Item[] {
  return shape === "fixed" ? items.filter((_, i) => path[i] === 1) : path.map((k) => items[k - 1]);
}

/** What is wrong with the subset; `[]` for a solution. Uses no search code. */
export function checkSubset(
  weights: readonly number[],
  target: number,
  subset: readonly number[],
): string[] {
  const available = [...weights];
  const faults = subset.flatMap((weight) => {
    const place = available.indexOf(weight);
    if (place < 0) return `there is no weight ${weight} left to take`;
    available.splice(place, 1);
    return [];
  });
  return sumOf(subset) === target
    ? faults
    : [...faults, `the sum is ${sumOf(subset)}, not ${target}`];
}
