// Sudoku as a model. A grid is 81 characters, row by row, with "." for an empty cell; the cell in
// row 2, column 7 is the variable "r2c7".
//
//   const problem = satisfy(sudokuModel(puzzle));
//   sudokuGrid(problem.valuesAfter(findFirst(problem).solution!))   // "483921657…"
import { range } from "../search/index.js";
import type { Model } from "./constraints/model.js";

const DIGITS = range(1, 9);
const CELLS = range(0, 80);
const rowOf = (cell: number): number => Math.floor(cell / 9);
const columnOf = (cell: number): number => cell % 9;
const boxOf = (cell: number): number => 3 * Math.floor(cell / 27) + Math.floor(columnOf(cell) / 3);

/** The 27 rows, columns and boxes, each with its cells, numbered from 0 to 80. */
export const SUDOKU_UNITS: readonly { name: string; cells: readonly number[] }[] = Object.entries({
  row: rowOf,
  column: columnOf,
  box: boxOf,
}).flatMap(([kind, numberOf]) =>
  DIGITS.map((n) => ({ name: `${kind} ${n}`, cells: CELLS.filter((c) => numberOf(c) === n - 1) })),
);

export function sudokuCellName(cell: number): string {
  return `r${rowOf(cell) + 1}c${columnOf(cell) + 1}`;
}

export function requireSudoku(puzzle: string): void {
  if (/^[.1-9]{81}$/.test(puzzle)) return;
  throw new RangeError('A Sudoku is 81 characters, each 1 to 9 or "."; readSudokus reads others');
}

export function sudokuModel(puzzle: string): Model<number> {
  requireSudoku(puzzle);
  const domainOf = (cell: number): number[] => (puzzle[cell] === "." ? DIGITS : [+puzzle[cell]]);
  return {
    domains: Object.fromEntries(CELLS.map((cell) => [sudokuCellName(cell), domainOf(cell)])),
    constraints: SUDOKU_UNITS.map(({ name, cells }) => ({
      name,
      allDifferent: cells.map(sudokuCellName),
    })),
  };
}

/** The grid in which the model's variables have these values. */
export function sudokuGrid(values: Record<string, number>): string {
  const marks = CELLS.map(sudokuCellName).map((name) => {
    if (values[name] === undefined || DIGITS.includes(values[name])) return values[name] ?? ".";
    throw new RangeError(`${name} must be a digit from 1 to 9, not ${values[name]}`);
  });
  return marks.join("");
}

/** Each digit that a row, column or box has twice, with the cell of its second copy. */
export function sudokuClashes(grid: string): { fault: string; cell: number }[] {
  const clashes: { fault: string; cell: number }[] = [];
  for (const { name, cells } of SUDOKU_UNITS) {
    const seen: string[] = [];
    for (const cell of cells) {
      const digit = grid[cell];
      if (digit === ".") continue;
      if (seen.includes(digit)) clashes.push({ fault: `two ${digit}s in ${name}`, cell });
      seen.push(digit);
    }
  }
  return clashes;
}

/** What is wrong with the grid; `[]` if it solves the puzzle. Uses no search code. */
export function checkSudoku(puzzle: string, grid: string): string[] {
  requireSudoku(puzzle);
  if (!/^[1-9]{81}$/.test(grid)) return ["the grid is not 81 digits from 1 to 9"];
  const changed = CELLS.filter((cell) => puzzle[cell] !== "." && puzzle[cell] !== grid[cell]);
  return [
    ...changed.map((cell) => `the given ${puzzle[cell]} at ${sudokuCellName(cell)} was changed`),
    ...sudokuClashes(grid).map(({ fault }) => fault),
  ];
}
