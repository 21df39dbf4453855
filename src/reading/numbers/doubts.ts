// Lists of numbers that could be read in two ways. Each is refused, since a wrong guess would give
// the answer to another puzzle, and nobody would notice.
import { InputError, quoted } from "../../puzzles/input.js";
import { linesOf, type Line } from "../lines.js";
import type { Entries } from "./entries.js";

/** A mark that may be inside a number, or between two numbers. */
interface Separator {
  /** Finds it between digits. */
  inUse: RegExp;
  /** What surely ends a number. */
  stronger: RegExp;
  oneNumber: RegExp;
  advice: string;
}

const COMMA: Separator = {
  inUse: /\d,\d/,
  stronger: /[\s;|、{}[\]()"']+|,(?!\d)/,
  oneNumber: /^[-+]?(\d{1,3}(,\d{3})+|\d\d?(,\d\d)+,\d{3}|\d+,\d+)$/,
  advice: "Take commas out of numbers, and put a space after those between numbers",
};

const SPACE: Separator = {
  inUse: /\d \d/,
  stronger: /[\t,;|、{}[\]()"']+| {2,}/,
  oneNumber: /^[-+]?(\d{3} \d{3}|\d\d?( \d{3})+)$/,
  advice: "Take spaces out of numbers, and put commas and spaces between numbers",
};

/** The 0 in "1,050" or "1 000" would not be written if a new number began there. */
const THOUSANDS_WITH_ZERO = /\d,0\d|(?<!\d)[1-9]\d{0,2} 0\d\d(?!\d)/;

function twoReadings(text: string, advice: string, line: number): InputError {
  return new InputError(`${quoted(text)} could be one number or several. ${advice}`, line);
}

/** Spreadsheets mark thousands with these. They must be found before spaces are made plain. */
export function refuseThinSpaces(text: string): void {
  const marked = text.replaceAll(/(?<=\d)[\u00A0\u2009\u202F](?=\d{3}(?!\d))/g, "'");
  if (!/\d['’]\d/.test(marked)) return;
  for (const { text: content, line } of linesOf(marked)) {
    const [piece] = /\d+(['’]\d+)+/.exec(content) ?? [];
    if (piece)
      throw twoReadings(piece.replaceAll(/['’]/g, " "), "Write it with digits alone", line);
  }
}

/** In "1,250 2,500", "1,5; 2,5" or "1 250; 2 500", a separator may be inside the numbers. */
export function refuseSeparatorsInNumbers(lines: Line[]): void {
  for (const { inUse, stronger, oneNumber, advice } of [COMMA, SPACE]) {
    const using = lines.filter(({ text }) => inUse.test(text));
    if (using.length === 0) continue;
    const piecesOf = (text: string): string[] =>
      text.split(stronger).filter((piece) => /\d/.test(piece));
    // One piece alone, such as "1,250", is a list: a puzzle has more numbers than one.
    const hasOthers = lines.length > 1 || piecesOf(lines[0].text).length > 1;
    const joined = using.flatMap(({ text, line }) => {
      const cells = new Set(text.match(/"[^"]*"/g));
      return piecesOf(text)
        .filter((piece) => inUse.test(piece))
        .map((piece) => ({ piece: piece.trim(), line, isOneCell: cells.has(`"${piece}"`) }));
    });
    const couldBeOne = joined.filter(({ piece }) => oneNumber.test(piece));
    const doubtful =
      couldBeOne.find(({ isOneCell }) => isOneCell) ??
      joined.find(({ piece }) => THOUSANDS_WITH_ZERO.test(piece)) ??
      (hasOthers && couldBeOne.length === joined.length ? joined[0] : undefined);
    if (doubtful) throw twoReadings(doubtful.piece, advice, doubtful.line);
  }
}

/** Numbers in rows may have a row number before them, or a different quantity in each column. */
export function refuseTable({ values, lines }: Entries, heading: Line | undefined): void {
  const starts: number[] = [];
  for (let i = 0; i < lines.length; i++) if (lines[i] !== lines[i - 1]) starts.push(i);
  const widths = new Set(starts.map((start, row) => (starts[row + 1] ?? lines.length) - start));
  const width = Math.max(...widths);
  if (width < 2 || starts.length < 2) return;
  const counts = [0, 1].some((first) => starts.every((at, row) => values[at] === first + row));
  // Two rows may begin with 1 and 2 by chance, so one sign of a table is not enough.
  const signs = [width === 2, widths.size === 1, starts.length > 2].filter(Boolean).length;
  if (counts && signs > 1) {
    throw new InputError(
      "the first column could be row numbers. Take it out, or put all the numbers on one line",
      lines[0],
    );
  }
  const namesIn = (separator: RegExp): number =>
    heading?.text.split(separator).filter((name) => /\p{L}/u.test(name)).length ?? 0;
  const fields = namesIn(/[,;|\t]| {2,}/);
  if ((fields > 1 && fields <= width) || namesIn(/\s/) === width) {
    throw new InputError(
      `this could head a table of ${width} columns. Keep only the column to use, or put # before this line`,
      heading!.line,
    );
  }
}

/** Online judges give the length of a list on the line above it, and perhaps a target too. */
export function refuseCountFirst({ values, lines }: Entries): void {
  const above = lines.lastIndexOf(lines[0]) + 1;
  const below = lines.length - above;
  if (above > 2 || below <= above || lines[above] !== lines.at(-1)) return;
  if (!values.slice(0, above).includes(below)) return;
  throw new InputError(
    `${below} could be the length of the list below. Take this line out, or join it to the next`,
    lines[0],
  );
}
