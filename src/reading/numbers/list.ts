// Reads a list of whole numbers as people paste one:
//
//   Distances for week 3
//   D = {1, 2, 2,
//        3; 4  5}
import { InputError, quoted } from "../../puzzles/input.js";
import { linesOf, NO_VALUE, type Line } from "../lines.js";
import * as doubts from "./doubts.js";
import type { Entries } from "./entries.js";
import { strayNumbers } from "../titles.js";

const NUMBER = /^[-+]?\d+(\.\d*)?(e\+?\d+)?$/i;
const SEPARATORS = /[\s,;|、]+/;
const BRACKETS = /[{}[\]()"']/g;
const PLAIN_LIST = /^( *[{[(])?[\d \t,;]*([}\])];?)?$/;
/** The colon in a time, such as 12:30, ends no label. */
const LABEL = /^[\s{["']*\p{L}[^=:]*(=|(?<!\d):|:(?!\d))(?=[\s{[("']*[-+]?\d)/u;
/** "1. ", "1) ", "(1) " or a bullet, before a single number. */
const MARKER = /^\s*(?:(\d+)[.:]\s|\(?(\d+)\)|[-*•]\s)\s*(?=[-+]?\d\S*\s*$)/;

export function readEntries(text: string): Entries {
  doubts.refuseThinSpaces(text);
  const lines = linesOf(text).filter((each) => /[^\s,;|"]/.test(each.text));
  const start = lines.findIndex((each) => !isTitle(each));
  if (start < 0) throw new InputError("There are no numbers in the input");
  const list = withoutLabels(withoutMarkers(lines.slice(start)));
  const entries: Entries = { values: [], lines: [] };
  for (const each of list) {
    // The usual kind of line needs no close look, and there may be millions.
    const words = PLAIN_LIST.test(each.text) ? (each.text.match(/\d+/g) ?? []) : wordsOf(each);
    for (const word of words) {
      entries.values.push(/^\d{1,15}$/.test(word) ? Number(word) : wholeNumber(word, each.line));
      entries.lines.push(each.line);
    }
  }
  doubts.refuseSeparatorsInNumbers(list);
  const heading = lines.slice(0, start).findLast((each) => /\p{L}/u.test(each.text));
  doubts.refuseTable(entries, heading);
  doubts.refuseCountFirst(entries);
  return entries;
}

function isTitle({ text, line }: Line): boolean {
  const bare = text.replaceAll(BRACKETS, " ");
  if (/^[\s,;|]*[-+]?\d/.test(bare) || MARKER.test(text)) return false;
  if (NO_VALUE.test(bare.split(SEPARATORS).join(""))) return false;
  const [stray] = strayNumbers(text);
  if (stray === undefined) return true;
  if (LABEL.test(text)) return false;
  throw new InputError(
    `is this a title or a list? In ${quoted(text.trim())}, ${stray} could be one of the numbers. ` +
      "Put # before a title, or : before a list",
    line,
  );
}

/** Takes off bullets, or numbering that counts 1, 2, 3, if every line has the same kind. */
function withoutMarkers(lines: Line[]): Line[] {
  const numberOf = ({ text }: Line): string | undefined => MARKER.exec(text)?.slice(1).join("");
  const isMarked =
    lines.length > 1 &&
    (lines.every((each) => numberOf(each) === "") ||
      lines.every((each, i) => numberOf(each) === String(i + 1)));
  return isMarked
    ? lines.map(({ text, line }) => ({ text: text.replace(MARKER, ""), line }))
    : lines;
}

/** Takes off "D =", or "w1 =" and "w2 =" and so on. In "n = 4", above a list, 4 is no part of it. */
function withoutLabels(lines: Line[]): Line[] {
  const labelOf = ({ text }: Line): string => LABEL.exec(text)?.[0] ?? "";
  const labelled = lines.filter(labelOf);
  if (labelled.length === 0) return lines;
  const names = new Set(labelled.map((each) => labelOf(each).replaceAll(/\P{L}/gu, "")));
  const unlabelled = (each: Line): string => each.text.slice(labelOf(each).length);
  const isAlone = (each: Line): boolean => /^[\s"']*[-+]?[\d.]+[\s,;"']*$/.test(unlabelled(each));
  const isOneList =
    labelled.length === lines.length
      ? lines.length === 1 || (names.size === 1 && labelled.every(isAlone))
      : labelled.length === 1 && labelled[0] === lines[0] && !isAlone(lines[0]);
  const doubtful =
    labelled.find((each) => strayNumbers(labelOf(each)).length > 1) ??
    (isOneList ? undefined : (labelled.find(isAlone) ?? labelled.at(-1)));
  if (!doubtful) return lines.map((each) => ({ text: unlabelled(each), line: each.line }));
  throw new InputError(
    `is ${quoted(doubtful.text.trim())} part of the list? ` +
      "If it is, take out its label. If it is not, put # before it",
    doubtful.line,
  );
}

function wordsOf({ text, line }: Line): string[] {
  const words = text.replaceAll(BRACKETS, " ").split(SEPARATORS).filter(Boolean);
  // A full stop may end the line; and NumPy prints [7. 11. 13.]. But "1. 7" is numbering.
  if (words.at(-1) === ".") words.pop();
  const isNumbered =
    (words.slice(0, -1).some((word) => /\d\.$/.test(word)) &&
      !words.every((word) => word.endsWith("."))) ||
    /\d\s*[)\]}]\s*[-+]?\d|\d\s*[([{]\s*\d/.test(text);
  if (!isNumbered) return words;
  throw new InputError(
    `${quoted(text.trim())} seems to have numbering or a count beside its numbers. Take that out`,
    line,
  );
}

function wholeNumber(word: string, line: number): number {
  const refusal = (fault: string): InputError => new InputError(`${quoted(word)} ${fault}`, line);
  const value = Number(word);
  if (!NUMBER.test(word)) throw refusal("is not a number");
  if (/^[-+]?[1-9]\d{0,2}\.\d{3}$/.test(word)) {
    throw refusal("could be a fraction or thousands; write it with no point");
  }
  if (!Number.isInteger(value) || /\.\d*[1-9]\d*$/.test(word)) {
    throw refusal("is not whole; scale all the numbers up until they are");
  }
  if (!Number.isSafeInteger(value)) throw refusal("is too large");
  const [, decimals = "", power] = /(?:\.(\d*))?e\+(\d+)$/i.exec(word) ?? [];
  if (Number(power) > decimals.length) {
    throw refusal("may have been rounded by a spreadsheet; write all its digits");
  }
  return value;
}
