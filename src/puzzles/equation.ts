// The text of a cryptarithm, such as "SEND + MORE = MONEY", as a list of words.
import { InputError, plain, quoted } from "./input.js";

/** Each word, with the operator before it, and its sign once all are moved to the left side. */
export type Equation = { operator: string; word: string[]; sign: number }[];

const LONGEST_WORD = 100;

/** Reads words joined by + and −, on each side of one = or ==. Letters may be of either case. */
export function readEquation(text: string): Equation {
  const tidy = plain(text).toUpperCase().replace("==", "=");
  // Operators and words take turns. The first word has no operator.
  const parts = ["", ...tidy.split(/([-+=])/)];
  if (parts.filter((part) => part === "=").length !== 1) {
    throw new InputError('An equation needs exactly one "=", as in SEND + MORE = MONEY');
  }
  const equation: Equation = [];
  let side = 1;
  for (let i = 0; i < parts.length; i += 2) {
    const [operator, word] = [parts[i], parts[i + 1].trim()];
    if (word === "") throw new InputError("Each +, - and = needs a word on both sides");
    if (!/^\p{L}+$/u.test(word)) {
      throw new InputError(
        `${quoted(word)} is not a word of letters; only +, - and = can join words`,
      );
    }
    if (word.length > LONGEST_WORD)
      throw new InputError(`A word may have at most ${LONGEST_WORD} letters`);
    if (operator === "=") side = -1;
    equation.push({ operator, word: [...word], sign: operator === "-" ? -side : side });
  }
  const letters = new Set(equation.flatMap(({ word }) => word));
  if (letters.size > 10) {
    throw new InputError(`There are ${letters.size} different letters, and only 10 digits`);
  }
  return equation;
}
