// Verbal arithmetic: give each letter its own digit so that the sum is right. No number of two or
// more digits starts with 0. Collected on one side, SEND + MORE = MONEY reads
//
//   −9000·M + 1000·S − 900·O + 91·E − 90·N + 10·R + D − Y = 0,
//
// so the search decides the weightiest letters first, and stops when the rest cannot restore 0.
import { range, type Problem } from "../search/index.js";
import { NO_ANSWER, requirePath } from "../search/path.js";
import type { Assignment } from "./constraints/model.js";
import { readEquation, type Equation } from "./equation.js";

const DIGITS = range(0, 9);

interface Balance {
  /** The total of the decided terms. A BigInt, as a long word would overflow a number. */
  total: bigint;
}

export function cryptarithm(text: string): Problem<Assignment<number>, Balance> {
  const equation = readEquation(text);
  const terms = [...weightsOf(equation)].toSorted(([, a], [, b]) => Number(b * b - a * a));
  const leading = new Set(
    equation.filter(({ word }) => word.length > 1).map(({ word }) => word[0]),
  );
  /** What the letters after this one add, if those whose weight passes the test are 9 and the rest 0. */
  const ninesAfter = (depth: number, isNine: (weight: bigint) => boolean): bigint =>
    terms
      .slice(depth + 1)
      .reduce((sum, [, weight]) => sum + (isNine(weight) ? 9n * weight : 0n), 0n);
  const least = terms.map((_, depth) => ninesAfter(depth, (weight) => weight < 0));
  const most = terms.map((_, depth) => ninesAfter(depth, (weight) => weight > 0));
  const term = (depth: number, digit: number): bigint => terms[depth][1] * BigInt(digit);

  return {
    choices(path) {
      if (path.length === terms.length) return [];
      const [variable] = terms[path.length];
      return DIGITS.map((value) => ({ variable, value }));
    },
    reject(path, { variable, value }, balance) {
      if (path.some((earlier) => earlier.value === value)) return "another letter has that digit";
      if (value === 0 && leading.has(variable)) return "a number cannot start with 0";
      const total = balance.total + term(path.length, value);
      if (total + least[path.length] > 0) return "the left side would be too large";
      return total + most[path.length] < 0 && "the left side would be too small";
    },
    isSolution: (path) => path.length === terms.length,
    state: {
      start: () => ({ total: 0n }),
      choose: (balance, { value }, path) => void (balance.total += term(path.length, value)),
      undo: (balance, { value }, path) => void (balance.total -= term(path.length, value)),
    },
  };
}

/** The equation with each letter that the path has decided replaced by its digit. */
export function inDigits(text: string, path: readonly Assignment<number>[]): string {
  requirePath(path);
  const [fault] = checkDigits(text, path);
  if (fault) throw new RangeError(`The path does not fit the equation: ${fault}`);
  const digits = new Map(path.map(({ variable, value }) => [variable, value]));
  return readEquation(text)
    .map(({ operator, word }) => `${operator} ${word.map((c) => digits.get(c) ?? c).join("")}`)
    .join(" ")
    .trim();
}

/** What is wrong with the digits; `[]` for a solution. Uses no search code. */
export function checkCryptarithm(text: string, path: readonly Assignment<number>[]): string[] {
  if (!path) return [NO_ANSWER];
  const strays = checkDigits(text, path);
  if (strays.length > 0) return strays;
  const numbers = inDigits(text, path).split(/ [-+=] /);
  if (numbers.some((number) => !/^\d+$/.test(number))) return ["some letter has no digit"];
  const signs = readEquation(text).map(({ sign }) => BigInt(sign));
  const difference = numbers.reduce((sum, number, i) => sum + signs[i] * BigInt(number), 0n);
  const isShared = new Set(path.map(({ value }) => value)).size < path.length;
  return [
    ...(isShared ? ["two letters have the same digit"] : []),
    ...numbers.filter((number) => /^0./.test(number)).map((number) => `${number} starts with 0`),
    ...(difference === 0n ? [] : [`the sides differ by ${difference}`]),
  ];
}

/** Each choice must give one digit to a new letter of the equation. */
function checkDigits(text: string, path: readonly Assignment<number>[]): string[] {
  const letters = readEquation(text).flatMap(({ word }) => word);
  return path.flatMap(({ variable, value }, i) => {
    if (!letters.includes(variable)) return `${variable} is not a capital letter of the equation`;
    if (!DIGITS.includes(value)) return `${variable} is ${value}, which is not a digit`;
    const isRepeat = path.slice(0, i).some((earlier) => earlier.variable === variable);
    return isRepeat ? `${variable} is given twice` : [];
  });
}

function weightsOf(equation: Equation): Map<string, bigint> {
  const weights = new Map<string, bigint>();
  for (const { sign, word } of equation) {
    word.forEach((letter, i) => {
      const placeValue = BigInt(sign) * 10n ** BigInt(word.length - 1 - i);
      weights.set(letter, (weights.get(letter) ?? 0n) + placeValue);
    });
  }
  return weights;
}
