// Checks over lists of cases, which is what most groups are.
import { expect } from "vitest";
import { AnswerFailure } from "../sandbox/failure.js";
import type { Answer, Check } from "./answer.js";
import { isEqual } from "./is-equal.js";

/** One call, and its right result. Public cases are stored as JSON. */
export interface Case {
  name: string;
  args: unknown[];
  expected: unknown;
  /** What an answer with each known mistake returns, where that differs from `expected`. */
  mistakes?: Record<string, unknown>;
}

export type CheckCase = (answer: Answer, example: Case) => Promise<void>;

/** Brings all the right forms of a result, such as its orders, to the one form that is stored. */
export type Tidy = (result: unknown) => unknown;

/** A result too odd to be tidied, such as `undefined` for a list, is wrong as it is. */
function tidied(result: unknown, tidy: Tidy): unknown {
  try {
    return tidy(result);
  } catch {
    return result;
  }
}

/** The check for a result that has one right form once it is tidied. */
export function equalsExpected(tidy: Tidy = (result) => result): CheckCase {
  return async (answer, { name, args, expected }) =>
    expect(tidied(await answer.call(name, ...args), tidy)).toEqual(expected);
}

export async function checkAll(
  answer: Answer,
  cases: readonly Case[],
  check: CheckCase,
): Promise<void> {
  for (const example of cases) await check(answer, example);
}

/** A group's check for each list of stored cases. */
export function storedGroups(
  stored: Record<string, Case[]>,
  check: CheckCase,
): Record<string, Check> {
  const groups = Object.entries(stored).map(([group, cases]): [string, Check] => [
    group,
    (answer) => checkAll(answer, cases, check),
  ]);
  return Object.fromEntries(groups);
}

/**
 * A `diagnose` function. One wrong result can have many causes, so a mistake is named only if the
 * answer behaves like it on every stored case that lists mistakes, and is wrong on at least one.
 */
export function knownMistakes(
  stored: Record<string, Case[]>,
  hints: Record<string, string>,
  tidy: Tidy = (result) => result,
): (answer: Answer) => Promise<string | undefined> {
  return async (answer) => {
    let suspects = Object.keys(hints);
    let hasErred = false;
    for (const { name, args, expected, mistakes } of Object.values(stored).flat()) {
      if (!mistakes || suspects.length === 0) continue;
      const actual = tidied(await answer.call(name, ...args), tidy);
      hasErred ||= !isEqual(actual, expected);
      suspects = suspects.filter((id) => isEqual(actual, id in mistakes ? mistakes[id] : expected));
    }
    return hasErred ? hints[suspects[0]] : undefined;
  };
}

/** Fails the group as a wrong answer, with these words alone. */
export function wrongAnswer(message: string): never {
  throw new AnswerFailure("wrong-answer", { message });
}

/** Fails the group as too slow, for an exercise that counts work in place of timing it. */
export function overBudget(message: string): never {
  throw new AnswerFailure("time-limit", { message });
}

/** Lists of numbers in a fixed order, inside and out. Anything else is left to fail as it is. */
export const sortedLists: Tidy = (result) => {
  const isList = (list: unknown): boolean =>
    Array.isArray(list) && list.length < 10_000 && list.every(Number.isFinite);
  if (!Array.isArray(result) || result.length > 100_000 || !result.every(isList)) return result;
  return result
    .map((list: number[]) => list.toSorted((a, b) => a - b))
    .toSorted(
      (a, b) => a.map((item, i) => item - (b[i] ?? -Infinity)).find(Boolean) ?? a.length - b.length,
    );
};

/** The lists of numbers in a result, each sorted. Fails the group if one is there twice. */
export function eachOnce(result: unknown): number[][] {
  const lists = sortedLists(result);
  // Whatever it could not tidy is given back as it is.
  if (lists === result) wrongAnswer("The result must be a list of lists of numbers.");
  const twice = (lists as number[][]).find((list, i, all) => isEqual(list, all[i - 1]));
  return twice ? wrongAnswer(`You return [${twice}] more than once.`) : (lists as number[][]);
}

/** Is each item in `whole` at least as often as it is in `part`? */
export function isPartOf(part: readonly number[], whole: readonly number[]): boolean {
  const count = (list: readonly number[], item: number): number =>
    list.filter((each) => each === item).length;
  return part.every((item) => count(part, item) <= count(whole, item));
}
