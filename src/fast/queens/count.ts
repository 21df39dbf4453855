// Counts the solutions of the n-queens puzzle, with bit masks, all eight symmetries and every core.
//
//   await countQueens(12)   // 14200
import { runJob } from "../threads/map.js";
import type { ParallelOptions } from "../threads/task.js";
import { sumOf } from "../../puzzles/whole-numbers.js";
import { queenSeeds, type Seed } from "./seeds.js";

/** Each row more takes about eight times as long, and this board takes days of one core. */
export const MAX_QUEENS_COUNTED = 22;
/** From here up, the job is sure to repay starting threads. */
const LARGE_BOARD = 16;

/** For each row that the seed leaves empty, from the top: the columns that it does not attack. */
const openIn = new Int32Array(MAX_QUEENS_COUNTED + 2);
/** How far below each of those rows the next one is. */
const gapBelow = new Int32Array(MAX_QUEENS_COUNTED + 2);

export async function countQueens(n: number, options: ParallelOptions = {}): Promise<number> {
  if (!Number.isInteger(n) || n < 1 || n > MAX_QUEENS_COUNTED) {
    throw new RangeError(`Queens are counted on 1 to ${MAX_QUEENS_COUNTED} rows, not ${n}`);
  }
  const job = { run: countFamily, shared: n, isSlow: n >= LARGE_BOARD };
  return sumOf(await runJob({ code: { solver: "queens" }, ...job }, queenSeeds(n), options));
}

/** The solutions that grow from this seed, and from the others of its family. */
export function countFamily({ queens, weight }: Seed, n: number): number {
  let rows = 0;
  for (let row = 0, previous = 0; row < n; row++) {
    if (queens.some((queen) => queen[0] === row)) continue;
    openIn[rows] = (1 << n) - 1;
    for (const [queenRow, column] of queens) {
      const [bit, distance] = [1 << column, Math.abs(row - queenRow)];
      openIn[rows] &= ~(bit | (bit << distance) | (bit >> distance));
    }
    if (rows > 0) gapBelow[rows - 1] = row - previous;
    previous = row;
    rows++;
  }
  if (rows < 2) return rows === 0 || openIn[0] !== 0 ? weight : 0;
  return weight * countFrom(0, rows - 1, openIn[0], 0, 0, 0);
}

/**
 * Tries each `safe` column of a row that is not the `last`. The three masks are the squares of this
 * row that the search's queens attack: straight down, and along each diagonal.
 */
function countFrom(
  row: number,
  last: number,
  safe: number,
  columns: number,
  falling: number,
  rising: number,
): number {
  const gap = gapBelow[row];
  const open = openIn[row + 1];
  const secondGap = gapBelow[row + 1];
  const secondOpen = openIn[row + 2];
  let count = 0;
  while (safe !== 0) {
    const queen = safe & -safe;
    safe ^= queen; // `^` flips the bit, which drops it
    const taken = columns | queen;
    const nextFalling = (falling | queen) << gap;
    const nextRising = (rising | queen) >> gap;
    // A call costs more than a look, so first see that each of the next two rows has a square left.
    const next = open & ~(taken | nextFalling | nextRising);
    if (next === 0) continue;
    if (row + 1 === last) count++;
    else if (
      (secondOpen & ~(taken | (nextFalling << secondGap) | (nextRising >> secondGap))) !==
      0
    ) {
      count += countFrom(row + 1, last, next, taken, nextFalling, nextRising);
    }
  }
  return count;
}
