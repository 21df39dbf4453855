// Reads a list of whole numbers as people paste one:
//
//   Distances for week 3
//   D = {1, 2, 2,
//        3; 4  5}
import { pointCount } from "../turnpike.js";
import { InputError, linesOf, quoted } from "./lines.js";

interface Entry {
  value: number;
  line: number;
}

const NUMBER = /^[-+]?\d+(\.\d*)?(e\+?\d+)?$/i;
const NO_VALUE = /^(nan|-?inf(inity)?|n\/?a|null|#.+)$/i;
const SEPARATORS = /[\s,;|、]+/;
const BRACKETS = /[{}[\]()"']/g;
const LABEL = /^\s*\p{L}[^=:]*[=:](?=\s*[-+]?\d)/u;

function readEntries(text: string): Entry[] {
  const entries: Entry[] = [];
  let titleLine = -1;
  const lines = linesOf(text).map(({ text: whole, line }) => ({
    line,
    text: whole.replaceAll(BRACKETS, " "),
  }));
  for (const { text: whole, line } of lines) {
    const words = whole
      .replace(LABEL, "")
      .trimEnd()
      .replace(/\.$/, "")
      .split(SEPARATORS)
      .filter(Boolean);
    const isList = words.every((word) => NUMBER.test(word));
    // Under a column's heading, "about 7" is a spoilt number and not a second title.
    const isSpoilt =
      words.some((word) => NO_VALUE.test(word)) ||
      (line === titleLine + 1 && /^\S+ \d+$/.test(whole) && /^\d+$/.test(lines[line]?.text ?? ""));
    if (!isList && !isSpoilt && entries.length === 0 && isTitle(whole, line)) {
      titleLine = line;
      continue;
    }
    for (const word of words) entries.push({ value: wholeNumber(word, line), line });
  }
  if (entries.length === 0) throw new InputError("There are no numbers in the input");
  refuseCommasInNumbers(lines.filter(({ line }) => line >= entries[0].line));
  return entries;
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
  return readEntries(text).map(({ value, line }) => {
    if (value > 0) return value;
    throw new InputError(`a weight must be positive, and ${value} is not`, line);
  });
}

/** The distances between pairs of points, or all their signed differences, zeros or no zeros. */
export function readDistances(text: string): number[] {
  const entries = readEntries(text);
  const distances = entries.map(({ value }) => value).filter((value) => value > 0);
  const zeros = entries.filter(({ value }) => value === 0);
  const isSigned = entries.some(({ value }) => value < 0);
  if (isSigned) requireOpposites(entries);
  else if (zeros.length > 0) {
    throw new InputError("a distance of 0 means that two points coincide", zeros[0].line);
  }
  const [first, last] = [entries[0].line, entries[entries.length - 1].line];
  let points: number;
  try {
    points = pointCount(distances.length);
  } catch (error) {
    const where = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
    throw new InputError(`${where}: ${(error as Error).message}`);
  }
  if (zeros.length > 0 && zeros.length !== points) {
    const cause = `the differences of ${points} distinct points have ${points} zeros, not ${zeros.length}`;
    throw new InputError(cause, zeros[0].line);
  }
  return distances;
}

function requireOpposites(entries: Entry[]): void {
  const balance = new Map<number, number>();
  for (const { value } of entries) {
    balance.set(Math.abs(value), (balance.get(Math.abs(value)) ?? 0) + Math.sign(value));
  }
  const extra = entries.filter(({ value }) => balance.get(Math.abs(value))! * value > 0);
  const odd = extra.find(({ value }) => value < 0) ?? extra[0];
  if (!odd) return;
  const cause = `${odd.value} has no ${-odd.value} to match it, as signed differences must`;
  throw new InputError(cause, odd.line);
}
