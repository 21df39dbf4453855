// Reads Sudokus as people paste them: one a line, or as nine rows; with ".", "0" or "_" for an empty
// cell, or nothing between commas; with rules, borders and titles.
import { sudokuClashes } from "../sudoku.js";
import { InputError, linesOf, quoted } from "./lines.js";

/** Whatever stands beside a whole puzzle, such as a name or a rating, is ignored. */
const WHOLE_PUZZLE = /(?<![\d._])[\d._]{81}(?![\d._])/;
const DECORATION = /[\s|,;:!+"'[\](){}\u2500-\u257F]/g;
const RULE = /^(_*|[*.]*[-=~][-=~*.]*)$/;

/** The cells of one line, as digits and dots. */
interface Row {
  cells: string;
  line: number;
}

/** Each puzzle as 81 characters, with "." for an empty cell. */
export function readSudokus(text: string): string[] {
  const lines = linesOf(text);
  const hasEmptyFields = lines.some(
    ({ text: line }) => /[,;\t]/.test(line) && /\d/.test(line) && fieldsOf(line)?.includes(""),
  );
  const puzzles: string[] = [];
  let rows: Row[] = [];
  for (const { text: content, line } of lines) {
    const cells = cellsOf(content, line, hasEmptyFields);
    if (cells === "") continue;
    if (cells === undefined || cells.length === 81) refuseUnfinished(rows);
    if (cells === undefined) continue;
    rows.push({ cells, line });
    if (rows.length === 9 || cells.length === 81) {
      puzzles.push(checkedPuzzle(rows));
      rows = [];
    }
  }
  refuseUnfinished(rows);
  if (puzzles.length === 0) throw new InputError("There is no Sudoku in the input");
  return puzzles;
}

/** Nine or 81 cells; "" for a blank line or a rule; undefined for a title. */
function cellsOf(text: string, line: number, hasEmptyFields: boolean): string | undefined {
  const fields = hasEmptyFields ? fieldsOf(text) : undefined;
  const bare =
    WHOLE_PUZZLE.exec(text)?.[0] ??
    fields?.map((field) => field || ".").join("") ??
    text.replaceAll(DECORATION, "");
  if (/^([\d._]{9}|[\d._]{81})$/.test(bare)) return bare.replaceAll(/[0_]/g, ".");
  if (RULE.test(bare)) return "";
  if (isTitle(text, bare)) return undefined;
  const stranger = /[^\d._]/u.exec(bare)?.[0];
  if (stranger) throw new InputError(`${quoted(stranger)} is not a digit, ".", "0" or "_"`, line);
  throw new InputError(`${bare.length} cells are neither a row of 9 nor a puzzle of 81`, line);
}

/** Words, or a short number; but not a row or a puzzle with a slip of the keyboard in it. */
function isTitle(text: string, bare: string): boolean {
  if (/^\d{1,4}\.?$/.test(bare)) return true;
  if (text.split(/[,;\t]/).filter((field) => /^\s*\d\s*$/.test(field)).length > 6) return false;
  const cellCount = bare.replaceAll(/[^\d._]/g, "").length;
  if (cellCount > 30 || /[\w.]{60}/.test(text)) return false;
  return /\p{L}{3}|\p{Lo}/u.test(text) || (/\p{L}/u.test(text) && cellCount < 5);
}

/** The nine fields of a row saved from a spreadsheet, if that is what the line is. */
function fieldsOf(text: string): string[] | undefined {
  const fields = text.split(/[,;\t]/).map((field) => field.replaceAll(/[\s"]/g, ""));
  return fields.length === 9 && fields.every((field) => /^[\d._]?$/.test(field))
    ? fields
    : undefined;
}

function refuseUnfinished(rows: Row[]): void {
  if (rows.length === 0) return;
  throw new InputError(`the grid that starts here has ${rows.length} of its 9 rows`, rows[0].line);
}

function checkedPuzzle(rows: Row[]): string {
  const puzzle = rows.map(({ cells }) => cells).join("");
  const [clash] = sudokuClashes(puzzle);
  if (clash)
    throw new InputError(clash.fault, rows[Math.floor(clash.cell / rows[0].cells.length)].line);
  return puzzle;
}
