// What an autograder imports, as "backtracking-course/autograder":
//
//   export const publicTests = autograder(import.meta.url, {
//     groups: { samples: async (answer) => expect(await answer.call("double", 2)).toBe(4) },
//   });
import { readFileSync, realpathSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, describe, expect, inject, test } from "vitest";
import { readExercise, type Exercise } from "../../course/exercise.js";
import { feedbackLines } from "../results/feedback-text.js";
import { savedAnswer } from "./saved-answer.js";
import type { GroupReport } from "./run/context.js";
import { Judge, type HiddenTests, type PublicTests } from "../autograder/judge.js";

export { Random } from "../../search/index.js";
export type { Answer } from "../autograder/answer.js";
export { inSandbox } from "../sandbox/in-sandbox.js";
export * from "../autograder/cases.js";
export * from "../autograder/generated.js";
export * from "../autograder/stored.js";
export type { HiddenTests, PublicTests };

/**
 * Declares one vitest test for each group and answer. A plain `vitest` run grades the answer that
 * lies beside the test file. Public tests that a hidden autograder imports declare nothing.
 */
export function autograder<Tests extends PublicTests | HiddenTests>(
  url: string,
  tests: Tests,
): Tests {
  const file = fileURLToPath(url);
  if (resolve(expect.getState().testPath!) !== file) return tests;
  const folder = dirname(file);
  const exercise = readExercise(realpathSync(resolve(folder, "../..")), basename(folder));
  const makeJudge = judgeMaker(exercise, tests);
  const files = inject("answers")?.[exercise.id] ?? [join(folder, `${exercise.id}.ts`)];
  // Answers run side by side, one for each core, and each answer's groups in turn.
  files.forEach((path, answer) => {
    describe(relative(exercise.courseRoot, path), { concurrent: true }, () => {
      declareTests(exercise, answer, async () =>
        makeJudge((await savedAnswer(exercise, path)).source),
      );
    });
  });
  return tests;
}

function judgeMaker(
  exercise: Exercise,
  tests: PublicTests | HiddenTests,
): (source: string) => Judge {
  const open = "after" in tests ? tests.after : tests;
  const names = exercise.groups.map(({ name }) => name);
  const odd =
    names.find((name) => !(name in open.groups)) ??
    Object.keys({ ...open.groups, ...tests.groups }).find((name) => !names.includes(name));
  if (odd) throw new Error(`The group "${odd}" must be in exercise.json and in the public tests.`);
  if (!("after" in tests)) return (source) => new Judge(exercise, source, open);
  const seed = readFileSync(join(exercise.courseRoot, "solutions", "seed.txt"), "utf8").trim();
  return (source) => new Judge(exercise, source, open, { ...tests, seed });
}

function declareTests(exercise: Exercise, answer: number, open: () => Promise<Judge>): void {
  let judge: Judge | undefined;
  afterAll(() => {
    judge?.close();
    judge = undefined;
  });
  // The sandbox keeps the time, by the CPU's clock; vitest's would depend on the load.
  const options = { timeout: 0, concurrent: false };
  for (const { name, points } of exercise.groups) {
    test(`${name} (${points} points)`, options, async ({ task }) => {
      const report: GroupReport = { exercise: exercise.id, answer, group: name };
      task.meta.report = report;
      const failure = await (judge ??= await open()).judge(name);
      report.verdict = failure?.verdict ?? "passed";
      report.feedback = failure?.feedback;
      report.slowestMilliseconds = judge.slowestMilliseconds;
      if (!failure) return;
      const error = new Error([failure.verdict, ...feedbackLines(failure.feedback)].join("\n"));
      // The frames would be the grader's; the message has the student's own line.
      throw Object.assign(error, { stack: "" });
    });
  }
}
