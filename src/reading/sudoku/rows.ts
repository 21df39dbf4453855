// The cells that one line of a Sudoku file holds. An empty cell may be a mark, or may be nothing at
// all: an empty field of a spreadsheet, or spaces in a drawn grid.
import { InputError, quoted } from "../../puzzles/input.js";
import { NO_VALUE, type Line } from "../lines.js";

export interface Row {
  /** Nine or 81 of them: digits, "0" if that was written, and "." for any other empty cell. */
  cells: string;
  line: number;
  /** It has only separators, so it may be nine empty cells, or a gap between two grids. */
  isBare?: boolean;
}

/** Whatever stands beside a whole puzzle, such as a name, a rating or a solution, is ignored. */
const WHOLE_PUZZLE = /(?<![\d._])[\d._]{81}(?![\d._])/g;
const DECORATION = /[\s|,;:!+"'[\](){}\u2500-\u257F]/g;
const RULE = /^(_*|[*.]*[-=~][-=~*.]*)$/;
const CELL = /^(\d(\.0*)?|[._]|-1(\.0*)?)$/;
const BARS = /[|!│┃║]/;
/** Where the three cells lie in a box of each width. */
const BOXES: Record<number, RegExp> = {
  3: /^(.)(.)(.)$/,
  5: /^(.) (.) (.)$/,
  6: /^(.) (.) (.) $/,
  7: /^ (.) (.) (.) $/,
  9: /^ (.) {2}(.) {2}(.) $/,
};

/** Returns a reader for the lines of this file. It gives no row for a blank line or a rule. */
export function rowReader(lines: Line[]): (each: Line) => Row | "title" | undefined {
  const fieldsIn = fieldReader(lines);
  const isDrawn = lines.some(({ text }) => /^(?=.*\d)(?=.* )/.test(drawnCells(text) ?? ""));
  return ({ text, line }) => {
    const whole = wholePuzzle(text, line);
    if (whole) return { cells: whole.replaceAll("_", "."), line };
    const words = text.split(DECORATION).filter(Boolean);
    const cells =
      (isCells(words) ? words : undefined) ??
      fieldsIn(text) ??
      (isDrawn ? drawnCells(text)?.split("") : undefined);
    if (cells) {
      const plain = cells.map((cell) => (/^\d/.test(cell) ? cell[0] : ".")).join("");
      return { cells: plain, line, isBare: words.length === 0 };
    }
    return packedRow(text, words.join(""), line);
  };
}

function isCells(words: string[]): boolean {
  return (words.length === 9 || words.length === 81) && words.every((word) => CELL.test(word));
}

function wholePuzzle(text: string, line: number): string | undefined {
  const [first, ...others] = text.match(WHOLE_PUZZLE) ?? [];
  if (others.every((other) => /^[1-9]+$/.test(other))) return first;
  throw new InputError("there is a second puzzle on this line. Put each on its own", line);
}

/** A row such as "53..7...." or "53. .7. ...", or else what the line is instead. */
function packedRow(text: string, bare: string, line: number): Row | "title" | undefined {
  if (/^([\d._]{9}|[\d._]{81})$/.test(bare)) {
    const fields = text.split(/[,;\t]/).map((field) => field.replaceAll(DECORATION, ""));
    const odd = fields.find((field) => field.length > 1 && field.length % 3 > 0);
    if (odd) throw new InputError(`${quoted(odd)} is not one cell`, line);
    return { cells: bare.replaceAll("_", "."), line };
  }
  if (RULE.test(bare)) return undefined;
  if (/^\W*\d[.,\d]*e\+\d\d\W*$/i.test(text)) {
    throw new InputError(`a spreadsheet has rounded ${quoted(text)}; store it as text`, line);
  }
  if (isTitle(text, bare)) return "title";
  const stranger =
    text.split(DECORATION).find((word) => NO_VALUE.test(word)) ?? /[^\d._]/u.exec(bare)?.[0];
  if (stranger) throw new InputError(`${quoted(stranger)} is not a digit, ".", "0" or "_"`, line);
  throw new InputError(
    `${bare.length} cells are neither a row of 9 nor a puzzle of 81` +
      (bare.length < 9 && !/[._0]/.test(bare) ? '. Write "." for each empty cell' : ""),
    line,
  );
}

/** Words, or a short number; but not a row or a puzzle with a slip of the keyboard in it. */
function isTitle(text: string, bare: string): boolean {
  if (/^\d{1,4}\.?$/.test(bare)) return /^[\s"(]*\d+\.?[\s,;:")]*$/.test(text);
  if (NO_VALUE.test(bare)) return false;
  const fields = text.split(/[,;\t]/);
  if (fields.length >= 9 && fields.some((field) => /^[\s"]*\d[\s"]*$/.test(field))) return false;
  const cellCount = bare.replaceAll(/[^\d._]/g, "").length;
  if (cellCount > 30 || /[\w.]{60}|[\d._]{9}|([\d._][ |]+){7}/.test(text)) return false;
  return /\p{L}{3}|\p{Lo}/u.test(text) || (/\p{L}/u.test(text) && cellCount < 5);
}

/** Reads the rows of a spreadsheet with empty cells, which may have empty columns at either side. */
function fieldReader(lines: Line[]): (text: string) => string[] | undefined {
  const rows = lines.flatMap(({ text, line }) => {
    const fields = fieldsOf(text);
    return fields?.some(Boolean) ? [{ fields, line }] : [];
  });
  if (rows.every(({ fields }) => isCells(fields.filter(Boolean)))) return () => undefined;
  const { length } = rows[0].fields;
  const uneven = rows.find(({ fields }) => fields.length !== length);
  if (uneven) {
    const cause = `there are ${uneven.fields.length} fields, but line ${rows[0].line} has ${length}`;
    throw new InputError(cause, uneven.line);
  }
  const size = length < 81 ? 9 : 81;
  const isUsed = (column: number): boolean => rows.some(({ fields }) => fields[column] !== "");
  const used = [...rows[0].fields.keys()].filter(isUsed);
  const [leftmost, rightmost] = [
    Math.max(0, used.at(-1)! + 1 - size),
    Math.min(used[0], length - size),
  ];
  if (leftmost !== rightmost) {
    const cause = `there are ${length} fields, and it is not clear which ${size} are the cells`;
    throw new InputError(`${cause}. Take out the other columns`, rows[0].line);
  }
  return (text) => {
    const fields = fieldsOf(text);
    return fields?.length === length ? fields.slice(leftmost, leftmost + size) : undefined;
  };
}

function fieldsOf(text: string): string[] | undefined {
  if (!/[,;\t]/.test(text)) return undefined;
  const fields = text.split(/[,;\t]/).map((field) => field.replaceAll(/[\s"']/g, ""));
  const isRow = fields.length >= 9 && fields.every((field) => field === "" || CELL.test(field));
  return isRow ? fields : undefined;
}

/** The nine cells of a row such as "|     3 |   2   | 6     |", by their places between the bars. */
function drawnCells(text: string): string | undefined {
  if (!BARS.test(text)) return undefined;
  const parts = text.split(BARS);
  // With a border at each side, there is a blank part outside each.
  const isBordered =
    (parts.length === 5 || parts.length === 11) && !/\S/.test(parts[0] + parts.at(-1));
  const inner = isBordered ? parts.slice(1, -1) : parts;
  if (inner.length === 9) {
    const cells = inner.map((part) => part.trim() || " ").join("");
    return /^[\d ]{9}$/.test(cells) ? cells : undefined;
  }
  if (inner.length !== 3) return undefined;
  const width = inner[1].length;
  // Without a border, an editor may have cut the spaces at either end of the line.
  const restored = [
    inner[0].trimStart().padStart(width),
    inner[1],
    inner[2].trimEnd().padEnd(width),
  ];
  const boxes = isBordered ? inner : restored;
  const found = boxes.map((box) => BOXES[width]?.exec(box)?.slice(1).join("") ?? "").join("");
  return /^[\d ]{9}$/.test(found) ? found : undefined;
}
