// Recover points on a line from the distances between all pairs of them. The ends, 0 and the
// largest distance, are fixed; a path lists the other points in the order that they were placed.
//
//   const distances = [1, 2, 2, 2, 3, 3, 3, 4, 5, 5, 5, 6, 7, 8, 10];
//   turnpikePoints(distances, findFirst(turnpike(distances)).solution!)   // [0, 3, 5, 6, 8, 10]
import type { Problem } from "../search/index.js";
import { NO_ANSWER, requirePath } from "../search/path.js";
import { Multiset } from "./multiset.js";
import { requireWholeNumbers } from "./whole-numbers.js";

/** These have twelve million distances. Memory would not hold many more. */
const MAX_POINTS = 5000;

interface TurnpikeState {
  /** The ends, then the points of the path. */
  points: number[];
  /** The distances that no pair of placed points accounts for. */
  unused: Multiset;
}

/** The N for which N(N − 1)/2 is `distanceCount`. Throws if there is none. */
export function pointCount(distanceCount: number): number {
  const points = Math.floor((1 + Math.sqrt(1 + 8 * distanceCount)) / 2);
  const [fewer, more] = [points, points + 1].map((n) => (n * (n - 1)) / 2);
  if (distanceCount === 0) throw new RangeError("There are no distances");
  if (fewer === distanceCount) return points;
  throw new RangeError(
    `${distanceCount} distances fit no number of points: ` +
      `${points} points have ${fewer}, and ${points + 1} have ${more}`,
  );
}

/** Every set of distinct points with these distances, each set once; mirror images count as two. */
export function turnpike(distances: readonly number[]): Problem<number, TurnpikeState> {
  requireWholeNumbers("Each distance", distances);
  const innerPoints = pointCount(distances.length) - 2;
  const width = largestOf(distances);

  /** Removes the distances from `point` to the placed points, up to the first that is missing. */
  function take({ points, unused }: TurnpikeState, point: number): number {
    let taken = 0;
    while (taken < points.length && unused.remove(Math.abs(point - points[taken]))) taken++;
    return taken;
  }

  function giveBack({ points, unused }: TurnpikeState, point: number, taken: number): void {
    for (let i = 0; i < taken; i++) unused.putBack(Math.abs(point - points[i]));
  }

  return {
    choices(path, { unused }) {
      if (path.length === innerPoints) return [];
      const largest = unused.largest();
      return largest === width - largest ? [largest] : [largest, width - largest];
    },
    reject(path, point, state) {
      if (point > width - point && path.at(-1) === width - point) {
        return "these two points were already tried in the other order";
      }
      const taken = take(state, point);
      giveBack(state, point, taken);
      if (taken === state.points.length) return false;
      const other = state.points[taken];
      return `its distance from ${other} would be ${Math.abs(point - other)}, and none is left`;
    },
    isSolution: (path) => path.length === innerPoints,
    state: {
      start() {
        const unused = new Multiset(distances);
        unused.remove(width);
        return { points: [0, width], unused };
      },
      choose(state, point) {
        take(state, point);
        state.points.push(point);
      },
      undo(state, point) {
        state.points.pop();
        giveBack(state, point, state.points.length);
      },
    },
  };
}

/** The points of a path and the two ends, in ascending order. */
export function turnpikePoints(distances: readonly number[], path: readonly number[]): number[] {
  requirePath(path);
  return [0, largestOf(distances), ...path].toSorted((a, b) => a - b);
}

/** The distances between all pairs of points, in ascending order. */
export function distancesBetween(points: readonly number[]): number[] {
  if (points.length > MAX_POINTS) {
    throw new RangeError(`There may be at most ${MAX_POINTS} points, not ${points.length}`);
  }
  const pairs = points.flatMap((a, i) => points.slice(0, i).map((b) => Math.abs(a - b)));
  return pairs.toSorted((a, b) => a - b);
}

/** What is wrong with the points; `[]` if they have just these distances. Uses no search code. */
export function checkTurnpike(distances: readonly number[], points: readonly number[]): string[] {
  if (!points) return [NO_ANSWER];
  if (points.length < 2) return ["there must be two points or more"];
  if (![...points].every(Number.isFinite)) return ["each point must be a number"];
  if (new Set(points).size < points.length) return ["two points are in the same place"];
  const surplus = new Map<number, number>();
  for (const d of distancesBetween(points)) surplus.set(d, (surplus.get(d) ?? 0) + 1);
  for (const d of distances) surplus.set(d, (surplus.get(d) ?? 0) - 1);
  return [...surplus]
    .filter(([, extra]) => extra !== 0)
    .map(([d, extra]) => `distance ${d}: ${Math.abs(extra)} too ${extra > 0 ? "many" : "few"}`);
}

function largestOf(numbers: readonly number[]): number {
  return numbers.reduce((most, number) => Math.max(most, number), 0);
}
