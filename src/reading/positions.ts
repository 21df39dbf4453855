// Reads positions of a game whose moves are digits, one a line, as people paste them:
//
//   moves,score
//   4455,18
//   4 4 5 3
import { InputError, quoted } from "../puzzles/input.js";
import { linesOf, NO_VALUE } from "./lines.js";
import { strayNumbers } from "./titles.js";

const SEPARATORS = /[\s,;:|、"'[\](){}]+/;
const EMPTY_FIRST_CELL = /^ *("")?[,;\t]/;
const SCORE = /^[-+]?([01]?\d|2[01])(\.0*)?$/;

/**
 * Each line's moves, as one string. A score after them is dropped. `check` lists a position's
 * faults, as `checkConnectFour` does.
 */
export function readPositions(text: string, check: (position: string) => string[]): string[] {
  const positions: string[] = [];
  for (const { text: content, line } of linesOf(text)) {
    const fields = content.split(SEPARATORS).filter(Boolean);
    if (fields.length === 0 || (positions.length === 0 && isTitle(content, fields[0], line)))
      continue;
    if (fields.length === 1 && SCORE.test(fields[0]) && EMPTY_FIRST_CELL.test(content)) {
      throw new InputError("there is a score, but the cell for the moves is empty", line);
    }
    const position = movesOf(fields, line).replace(/\.0$/, "");
    const [fault] = check(position);
    if (fault) throw new InputError(fault, line);
    positions.push(position);
  }
  if (positions.length === 0) {
    throw new InputError("There is no position in the input. Write its columns, such as 4453");
  }
  return positions;
}

/** "Week 3" is a title. "Game 4453" may be one, and to skip it could lose a position unseen. */
function isTitle(text: string, firstField: string, line: number): boolean {
  if (/^-?\d/.test(firstField) || NO_VALUE.test(firstField)) return false;
  const couldBeMoves = strayNumbers(text).some((number) => /^[1-7]+$/.test(number));
  if (!couldBeMoves && !/(?<!\d)[1-7]{4,}(?!\d)|\d{7}/.test(text)) return true;
  throw new InputError(
    "is this a title or a position? Put # before a title, and nothing before a position",
    line,
  );
}

function movesOf(fields: string[], line: number): string {
  const [moves, score] = fields;
  if (/^\d[.\d]*e\+?\d+$/i.test(moves)) {
    throw new InputError(
      `a spreadsheet has rounded the moves to ${quoted(moves)}; store them as text`,
      line,
    );
  }
  const isSpelledOut = fields.every((field) => field.length === 1);
  if (isSpelledOut && fields.length === 2 && /[1-7]/.test(score)) {
    throw new InputError(
      `this could be two moves, or a move and its score. Write ${moves}${score} or ${moves}`,
      line,
    );
  }
  if (fields.length === 1 || (fields.length === 2 && SCORE.test(score))) return moves;
  if (isSpelledOut) return fields.join("");
  throw new InputError(
    `${quoted(fields.join(" "))} is not a position. Write its columns, such as 4453, and at most a score`,
    line,
  );
}
