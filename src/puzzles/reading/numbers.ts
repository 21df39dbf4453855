// Reads a list of whole numbers as people paste one:
//
//   Distances for week 3
//   D = {1, 2, 2,
//        3; 4  5}
import { pointCount } from "../turnpike.js";
import { InputError, linesOf, NO_VALUE, quoted } from "./lines.js";

/** The numbers, and the line of each. There may be millions, too many to give each an object. */
interface Entries {
  values: number[];
  lines: number[];
}

const NUMBER = /^[-+]?\d+(\.\d*)?(e\+?\d+)?$/i;
const SEPARATORS = /[\s,;|、]+/;
const BRACKETS = /[{}[\]()"']/g;
const PLAIN_LIST = /^[\d \t,;]*$/;
const ZERO = "0".charCodeAt(0);
const LABEL = /^\s*\p{L}[^=:]*[=:](?=\s*[-+]?\d)/u;

function readEntries(text: string): Entries {
  const entries: Entries = { values: [], lines: [] };
  let titleLine = -1;
  const lines = linesOf(text);
  for (const each of lines) {
    const { line } = each;
    if (addIfPlain(entries, each.text, line)) continue;
    const whole = (each.text = each.text.replaceAll(BRACKETS, " "));
    const list = whole.replace(LABEL, "").trimEnd().replace(/\.$/, "");
    if (addIfPlain(entries, list, line)) continue;
    const words = list.split(SEPARATORS).filter(Boolean);
    const isList = words.every((word) => NUMBER.test(word));
    // Under a column's heading, "about 7" is a spoilt number and not a second title.
    const isSpoilt =
      words.some((word) => NO_VALUE.test(word)) ||
      (line === titleLine + 1 && /^\S+ \d+$/.test(whole) && /^\d+$/.test(lines[line]?.text ?? ""));
    if (!isList && !isSpoilt && entries.values.length === 0 && isTitle(whole, line)) {
      titleLine = line;
      continue;
    }
    for (const word of words) add(entries, wholeNumber(word, line), line);
  }
  if (entries.values.length === 0) throw new InputError("There are no numbers in the input");
  refuseCommasInNumbers(lines.slice(entries.lines[0] - 1));
  return entries;
}

function add({ values, lines }: Entries, value: number, line: number): void {
  values.push(value);
  lines.push(line);
}

/** Reads the usual kind of line without cutting it into words, and says whether it was one. */
function addIfPlain(entries: Entries, text: string, line: number): boolean {
  if (!PLAIN_LIST.test(text)) return false;
  for (let i = 0; i < text.length; i++) {
    const start = i;
    let value = 0;
    for (; i < text.length && isDigit(text.charCodeAt(i)); i++) {
      value = 10 * value + (text.charCodeAt(i) - ZERO);
    }
    if (i === start) continue;
    add(
      entries,
      Number.isSafeInteger(value) ? value : wholeNumber(text.slice(start, i), line),
      line,
    );
  }
  return true;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** "Week 3" is a title. "Weights 7 11 13" may be one, and to skip it could lose data unseen. */
function isTitle(text: string, line: number): boolean {
  if (/^[\s,;]*[-+]?\d/.test(text)) return false;
  if (!/\d[\s,;]+[-+]?\d+[\s,;]+[-+]?\d/.test(text)) return true;
  throw new InputError("is this a title or a list? Put # before a title, or : before a list", line);
}

function wholeNumber(word: string, line: number): number {
  if (!NUMBER.test(word)) throw new InputError(`${quoted(word)} is not a number`, line);
  if (/^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(word)) {
    throw new InputError(`${word} could be a fraction or thousands; write it with no point`, line);
  }
  if (!Number.isInteger(Number(word))) {
    throw new InputError(
      `${quoted(word)} is not whole; scale all the numbers up until they are`,
      line,
    );
  }
  if (!Number.isSafeInteger(Number(word)))
    throw new InputError(`${quoted(word)} is too large`, line);
  return Number(word);
}

/** In "1,250 2,500" or "1,5; 2,5" the commas may be inside the numbers, and not between them. */
function refuseCommasInNumbers(lines: { text: string; line: number }[]): void {
  if (!lines.some(({ text }) => /\d,\d/.test(text))) return;
  const pieces = lines.flatMap(({ text, line }) =>
    text
      .split(/[\s;|]+|,(?!\d)/)
      .filter((piece) => /\d/.test(piece))
      .map((piece) => ({ piece, line })),
  );
  const joined = pieces.filter(({ piece }) => /\d,\d/.test(piece));
  const couldBeOne = joined.every(({ piece }) => /^[-+]?(\d{1,3}(,\d{3})+|\d+,\d+)$/.test(piece));
  const doubtful =
    joined.find(({ piece }) => /,0\d/.test(piece)) ??
    (couldBeOne && pieces.length > 1 ? joined[0] : undefined);
  if (!doubtful) return;
  throw new InputError(
    `${quoted(doubtful.piece)} could be one number or several. ` +
      "Take commas out of numbers, and put a space after those between numbers",
    doubtful.line,
  );
}

/** Positive whole numbers, separated by spaces, commas, semicolons or line ends. */
export function readWeights(text: string): number[] {
  const { values, lines } = readEntries(text);
  const bad = values.findIndex((value) => value <= 0);
  if (bad < 0) return values;
  throw new InputError(`a weight must be positive, and ${values[bad]} is not`, lines[bad]);
}

/** The distances between pairs of points, or all their signed differences, zeros or no zeros. */
export function readDistances(text: string): number[] {
  const { values, lines } = readEntries(text);
  const distances = values.filter((value) => value > 0);
  const zeroLines = lines.filter((_, i) => values[i] === 0);
  if (distances.length + zeroLines.length < values.length) requireOpposites({ values, lines });
  else if (zeroLines.length > 0) {
    throw new InputError("a distance of 0 means that two points coincide", zeroLines[0]);
  }
  const [first, last] = [lines[0], lines[lines.length - 1]];
  let points: number;
  try {
    points = pointCount(distances.length);
  } catch (error) {
    const where = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
    throw new InputError(`${where}: ${(error as Error).message}`);
  }
  if (zeroLines.length > 0 && zeroLines.length !== points) {
    const cause = `the differences of ${points} distinct points have ${points} zeros, not ${zeroLines.length}`;
    throw new InputError(cause, zeroLines[0]);
  }
  return distances;
}

function requireOpposites({ values, lines }: Entries): void {
  const balance = new Map<number, number>();
  for (const value of values) {
    balance.set(Math.abs(value), (balance.get(Math.abs(value)) ?? 0) + Math.sign(value));
  }
  if ([...balance.values()].every((excess) => excess === 0)) return;
  const extra = values.filter((value) => balance.get(Math.abs(value))! * value > 0);
  const odd = extra.find((value) => value < 0) ?? extra[0];
  const cause = `${odd} has no ${-odd} to match it, as signed differences must`;
  throw new InputError(cause, lines[values.indexOf(odd)]);
}
