// The questions that the fast exact-cover solver answers.
//
//   findCovers(tiling(rectangle(3, 20))).length   // 8
//   await countCovers(tiling(rectangle(6, 10)))   // 9356
import { mapInParallel, type ParallelOptions } from "../../parallel/index.js";
import { estimateSize } from "../../search/estimate.js";
import { numbered, type ExactCover, type NumberedCover } from "../exact-cover/cover.js";
import { requireLimit, sumOf } from "../whole-numbers.js";
import { CoverSearch } from "./cover-search.js";

/** Subtrees differ greatly in size. With this many, the threads still finish together. */
const PARTS = 1000;
/** A tree of about this many nodes is sure to repay starting threads. */
const LARGE_TREE = 2_000_000;

/** Each thread builds a puzzle's tables once, however many parts it is given. */
const searches = new WeakMap<NumberedCover, CoverSearch>();

/** The exact covers, or the first `limit` of them. Each is a list of indexes into the options. */
export function findCovers(puzzle: ExactCover, limit = Infinity): number[][] {
  requireLimit(limit);
  const covers: number[][] = [];
  new CoverSearch(numbered(puzzle)).count([], (chosen) => covers.push(chosen) < limit);
  return covers;
}

/** The number of exact covers, counted on every core if the search is long. */
export async function countCovers(
  puzzle: ExactCover,
  options: ParallelOptions = {},
): Promise<number> {
  const shared = numbered(puzzle);
  const search = searchOf(shared);
  const tree = { choices: (path: readonly number[]) => search.branches(path) ?? [] };
  const { nodes } = estimateSize({ ...tree, isSolution: () => false }, { probes: 30 });
  const task = { module: import.meta.url, run: countPart, shared, isSlow: nodes > LARGE_TREE };
  return sumOf(await mapInParallel(task, split(search), options));
}

/** The number of covers that begin with these options. */
export function countPart(path: number[], puzzle: NumberedCover): number {
  return searchOf(puzzle).count(path);
}

function searchOf(puzzle: NumberedCover): CoverSearch {
  if (!searches.has(puzzle)) searches.set(puzzle, new CoverSearch(puzzle));
  return searches.get(puzzle)!;
}

/** Paths such that every cover begins with exactly one: the top of the tree, breadth-first. */
function split(search: CoverSearch): number[][] {
  const covers: number[][] = [];
  const queue: number[][] = [[]];
  while (queue.length > 0 && queue.length + covers.length < PARTS) {
    const path = queue.shift()!;
    const branches = search.branches(path);
    if (branches) for (const option of branches) queue.push([...path, option]);
    else covers.push(path);
  }
  return [...covers, ...queue];
}
