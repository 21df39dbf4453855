// Reads Sudokus as people paste them: one a line, or as nine rows, with rules, borders and titles.
import { sudokuClashes } from "../../puzzles/sudoku.js";
import { InputError } from "../../puzzles/input.js";
import { linesOf } from "../lines.js";
import { rowReader, type Row } from "./rows.js";

/** Each puzzle as 81 characters, with "." for an empty cell. */
export function readSudokus(text: string): string[] {
  const lines = linesOf(text);
  const puzzles: string[] = [];
  let rows: Row[] = [];
  for (const row of withoutGaps(lines.map(rowReader(lines)).filter((each) => each !== undefined))) {
    if (row === "title" || row.cells.length === 81) refuseUnfinished(rows);
    if (row === "title") continue;
    rows.push(row);
    if (rows.length === 9 || row.cells.length === 81) {
      puzzles.push(checkedPuzzle(rows));
      rows = [];
    }
  }
  refuseUnfinished(rows);
  if (puzzles.length === 0) throw new InputError("There is no Sudoku in the input");
  return puzzles;
}

/** Bare rows are gaps if the other rows make whole grids without them. Otherwise they are cells. */
function withoutGaps(rows: (Row | "title")[]): (Row | "title")[] {
  const isBare = (row: Row | "title"): boolean => row !== "title" && row.isBare === true;
  let cells = 0;
  for (const row of [...rows, "title" as const]) {
    if (row !== "title" && !isBare(row)) cells += row.cells.length;
    else if (cells % 81 !== 0) return rows;
  }
  return rows.filter((row) => !isBare(row));
}

function refuseUnfinished(rows: Row[]): void {
  if (rows.length === 0) return;
  throw new InputError(`the grid that starts here has ${rows.length} of its 9 rows`, rows[0].line);
}

function checkedPuzzle(rows: Row[]): string {
  const written = rows.map(({ cells }) => cells).join("");
  if (written.includes("0") && written.includes(".") && !written.includes("9")) {
    const cause = "is 0 an empty cell here, or do the digits run from 0 to 8? Use 1 to 9";
    throw new InputError(`${cause}, and one mark for all the empty cells`, rows[0].line);
  }
  const puzzle = written.replaceAll("0", ".");
  const [clash] = sudokuClashes(puzzle);
  if (clash)
    throw new InputError(clash.fault, rows[Math.floor(clash.cell / rows[0].cells.length)].line);
  return puzzle;
}
