// Find the subsets of some weights that add up to a target, in either of two trees. With the
// weights (7, 11, 13, 24), the subset {7, 24} is the path
//
//   [1, 0, 0, 1]   in the fixed-size tree: take or leave each weight in turn;
//   [1, 4]         in the variable-size tree: the positions of the weights taken.
import { range, type Objection, type Problem } from "../search/index.js";
import { NO_ANSWER, requirePath } from "../search/path.js";
import { requireWholeNumbers, sumOf } from "./whole-numbers.js";

export type TreeShape = "fixed" | "variable";

interface RunningSum {
  sum: number;
}

const TAKE_OR_LEAVE = [1, 0];
/** In the variable-size tree, each node of the path keeps a list of up to n choices. */
const MOST_CHOICES_HELD = 50_000_000;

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
  requireShape(shape);
  const n = weights.length;
  if (shape === "variable" && n * Math.min(n, target / weights[0]) > MOST_CHOICES_HELD) {
    throw new RangeError(`The variable-size tree of ${n} weights is too large; use the fixed-size`);
  }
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
  requirePath(path);
  requireShape(shape);
  const fits = (choice: number, i: number): boolean =>
    shape === "fixed"
      ? TAKE_OR_LEAVE.includes(choice) && i < items.length
      : choice - 1 in items && choice > (path[i - 1] ?? 0);
  if (!path.every(fits)) {
    throw new RangeError(
      `That is no path of the ${shape}-size tree. Give subsetOf the shape that subsetSum was given`,
    );
  }
  return shape === "fixed" ? items.filter((_, i) => path[i] === 1) : path.map((k) => items[k - 1]);
}

/** What is wrong with the subset; `[]` for a solution. Uses no search code. */
export function checkSubset(
  weights: readonly number[],
  target: number,
  subset: readonly number[],
): string[] {
  if (!subset) return [NO_ANSWER];
  const left = new Map<number, number>();
  for (const weight of weights) left.set(weight, (left.get(weight) ?? 0) + 1);
  const faults: string[] = [];
  for (const weight of subset) {
    if (left.get(weight)) left.set(weight, left.get(weight)! - 1);
    else faults.push(`there is no weight ${weight} left to take`);
  }
  if (sumOf(subset.map(Math.abs)) > Number.MAX_SAFE_INTEGER) {
    return [...faults, "the sum is too large to work out exactly"];
  }
  return sumOf(subset) === target
    ? faults
    : [...faults, `the sum is ${sumOf(subset)}, not ${target}`];
}

function requireShape(shape: TreeShape): void {
  if (shape === "fixed" || shape === "variable") return;
  throw new RangeError(`The shape is "fixed" or "variable", not ${shape}`);
}
