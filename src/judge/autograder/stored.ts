// Makes the contents of an exercise's public cases.json from its generators. `backtrack verify`
// compares the two, and with `--store` writes the file again, without the results of questions.
import { Random } from "../../search/random.js";
import { WITHHELD } from "./withheld.js";
import { wrongAnswer, type Case, type CheckCase, type Tidy } from "./cases.js";
import type { Generators } from "./generated.js";
import { isEqual } from "./is-equal.js";

export interface Mistakes {
  /** The groups whose cases are small enough to give to a wrong answer. */
  groups: string[];
  /** What an answer with each mistake returns. */
  resultsFor(example: Case): Record<string, unknown>;
}

export function storedCases(generators: Generators, mistakes?: Mistakes): Record<string, Case[]> {
  const groups = Object.entries(generators).map(([group, make]) => {
    const cases = make(new Random(`public ${group}`)).map((example) => {
      if (!mistakes?.groups.includes(group)) return example;
      const differing = Object.entries(mistakes.resultsFor(example)).filter(
        ([, result]) => !isEqual(result, example.expected),
      );
      return { ...example, mistakes: Object.fromEntries(differing) };
    });
    return [group, cases];
  });
  return Object.fromEntries(groups);
}

/** The check for stored cases. A question's key is not stored, so any response to it passes. */
export function orAnswered(check: CheckCase): CheckCase {
  return async (answer, example) => {
    if (example.expected !== WITHHELD) return check(answer, example);
    const response = await answer.call(example.name, ...example.args);
    if ((response ?? "") === "") wrongAnswer("This question has no response yet.");
  };
}

/** Mistakes as the wrong answers themselves make them. */
export function madeBy(
  answers: Record<string, object>,
  tidy: Tidy = (result) => result,
): Mistakes["resultsFor"] {
  return ({ name, args }) =>
    Object.fromEntries(
      Object.entries(answers).map(([id, answer]) => [
        id,
        tidy(Reflect.get(answer, name)(...structuredClone(args))),
      ]),
    );
}
