// The questions that the fast Sudoku solver answers.
//
//   solveSudoku(puzzle)   // { solution: "483921657…", isUnique: true }
import { runJob } from "../threads/map.js";
import type { BatchOptions } from "../threads/task.js";
import { requireSudoku } from "../../puzzles/sudoku.js";
import { requireLimit } from "../../puzzles/whole-numbers.js";
import { searchSudoku, type SudokuTally } from "./search.js";

/** The hardest real puzzles need some hundreds. A few with no solution need millions. */
const BRIEF_GUESSES = 100_000;

export interface SudokuAnswer {
  solution: string;
  isUnique: boolean;
}

/** Undefined if the puzzle has no solution. */
export function solveSudoku(puzzle: string): SudokuAnswer | undefined {
  requireSudoku(puzzle);
  return answerOf(searchSudoku(puzzle, 2));
}

function solveBriefly(puzzle: string): { output: SudokuAnswer | undefined } | "too slow" {
  requireSudoku(puzzle);
  const tally = searchSudoku(puzzle, 2, BRIEF_GUESSES);
  return tally.guessesLeft < 0 ? "too slow" : { output: answerOf(tally) };
}

function answerOf({ count, first }: SudokuTally): SudokuAnswer | undefined {
  return first === undefined ? undefined : { solution: first, isUnique: count === 1 };
}

/** `puzzles.map(solveSudoku)`, on every core if the batch is long. */
export function solveSudokus(
  puzzles: readonly string[],
  options: BatchOptions<SudokuAnswer | undefined> = {},
): Promise<(SudokuAnswer | undefined)[]> {
  const job = { run: solveSudoku, tryBriefly: solveBriefly };
  return runJob({ code: { solver: "sudoku" }, ...job }, puzzles, options);
}

/** The number of solutions, or `limit` if there are more. They are found one by one. */
export function countSudoku(puzzle: string, limit = Infinity): number {
  requireSudoku(puzzle);
  requireLimit(limit);
  return searchSudoku(puzzle, limit).count;
}
