// The questions that the fast Sudoku solver answers.
//
//   solveSudoku(puzzle)   // { solution: "483921657…", isUnique: true }
import { mapInParallel, type BatchOptions } from "../../parallel/index.js";
import { requireSudoku } from "../sudoku-text.js";
import { requireLimit } from "../whole-numbers.js";
import { searchSudoku } from "./sudoku-search.js";

export interface SudokuAnswer {
  solution: string;
  isUnique: boolean;
}

/** Undefined if the puzzle has no solution. */
export function solveSudoku(puzzle: string): SudokuAnswer | undefined {
  requireSudoku(puzzle);
  const { count, first } = searchSudoku(puzzle, 2);
  return first === undefined ? undefined : { solution: first, isUnique: count === 1 };
}

/** `puzzles.map(solveSudoku)`, on every core if the batch is long. */
export function solveSudokus(
  puzzles: readonly string[],
  options: BatchOptions<SudokuAnswer | undefined> = {},
): Promise<(SudokuAnswer | undefined)[]> {
  return mapInParallel({ module: import.meta.url, run: solveSudoku }, puzzles, options);
}

/** The number of solutions, or `limit` if there are more. They are found one by one. */
export function countSudoku(puzzle: string, limit = Infinity): number {
  requireSudoku(puzzle);
  requireLimit(limit);
  return searchSudoku(puzzle, limit).count;
}
