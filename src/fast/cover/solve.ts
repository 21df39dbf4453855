// The questions that the fast exact-cover solver answers.
//
//   findCovers(tiling(rectangle(3, 20))).length   // 8
//   await countCovers(tiling(rectangle(6, 10)))   // 9356
import { runJob } from "../threads/map.js";
import type { ParallelOptions } from "../threads/task.js";
import { numbered, type ExactCover, type NumberedCover } from "../../puzzles/exact-cover/cover.js";
import { requireLimit, sumOf } from "../../puzzles/whole-numbers.js";
import { CoverSearch } from "./search.js";

/** Subtrees differ greatly in size. With this many, the threads still finish together. */
const PARTS = 1000;
/** The calling thread can show no progress while it works, so it works only this long at a time. */
const PATIENCE_MILLISECONDS = 250;
const TOO_SLOW = Symbol("one part is holding up the calling thread");
/** Memory holds a list of covers with this many options in all. */
const MOST_LISTED = 20_000_000;

export interface CoverOptions {
  /** Called with the nodes so far, many times a second. To give up, throw from it. */
  onProgress?: (nodes: number) => void;
}

/** Each thread builds a puzzle's tables once, however many parts it is given. */
const searches = new WeakMap<NumberedCover, CoverSearch>();

/** The exact covers, or the first `limit` of them. Each is a list of indexes into the options. */
export function findCovers(
  puzzle: ExactCover,
  limit = Infinity,
  { onProgress }: CoverOptions = {},
): number[][] {
  requireLimit(limit);
  const search = new CoverSearch(numbered(puzzle));
  search.onProgress = onProgress;
  const covers: number[][] = [];
  let listed = 0;
  search.count([], (chosen) => {
    listed += chosen.length;
    if (listed <= MOST_LISTED) return covers.push(chosen) < limit;
    throw new RangeError(
      `There are over ${covers.length} covers, too many to list. ` +
        "Give findCovers a smaller limit, or use countCovers.",
    );
  });
  return covers;
}

/** The number of exact covers, counted on every core if the search is long. */
export async function countCovers(
  puzzle: ExactCover,
  options: ParallelOptions = {},
): Promise<number> {
  const shared = numbered(puzzle);
  const job = { run: countPart, tryBriefly: countBriefly, shared };
  return sumOf(
    await runJob({ code: { solver: "cover" }, ...job }, split(searchOf(shared)), options),
  );
}

/** The number of covers that begin with these options. */
export function countPart(path: number[], puzzle: NumberedCover): number {
  return searchOf(puzzle).count(path);
}

function countBriefly(path: number[], puzzle: NumberedCover): { output: number } | "too slow" {
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  searchOf(puzzle).onProgress = () => {
    if (performance.now() > deadline) throw TOO_SLOW;
  };
  try {
    return { output: countPart(path, puzzle) };
  } catch (thrown) {
    if (thrown === TOO_SLOW) return "too slow";
    throw thrown;
  }
}

function searchOf(puzzle: NumberedCover): CoverSearch {
  if (!searches.has(puzzle)) searches.set(puzzle, new CoverSearch(puzzle));
  return searches.get(puzzle)!;
}

/** Paths such that every cover begins with exactly one: the top of the tree, breadth-first. */
function split(search: CoverSearch): number[][] {
  const covers: number[][] = [];
  const queue: number[][] = [[]];
  const deadline = performance.now() + PATIENCE_MILLISECONDS;
  while (queue.length > 0 && queue.length + covers.length < PARTS && performance.now() < deadline) {
    const path = queue.shift()!;
    const branches = search.branches(path);
    if (branches) for (const option of branches) queue.push([...path, option]);
    else covers.push(path);
  }
  return [...covers, ...queue];
}
