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
import { Judge, requireGroups, type HiddenTests, type PublicTests } from "../autograder/judge.js";
import { feedbackLines } from "../results/feedback-text.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { nodeSandbox } from "./host/host.js";
import type { GroupReport } from "./run/context.js";
import { savedAnswer } from "./saved-answer.js";

export * from "../autograder/index.js";

type Tests = PublicTests | HiddenTests;

/**
 * Declares one vitest test for each group and answer. A plain `vitest` run grades the answer that
 * lies beside the test file. Public tests that a hidden autograder imports declare nothing.
 */
export function autograder(url: string, tests: HiddenTests): HiddenTests;
export function autograder(url: string, tests: PublicTests): PublicTests;
export function autograder(url: string, tests: Tests): Tests {
  const file = fileURLToPath(url);
  if (resolve(expect.getState().testPath!) !== file) return tests;
  const folder = dirname(file);
  const exercise = readExercise(realpathSync(resolve(folder, "../..")), basename(folder));
  const makeJudge = judgeMaker(exercise, tests);
  const files = inject("answers")?.[exercise.id] ?? [join(folder, `${exercise.id}.ts`)];
  // Answers run side by side, one for each core, and each answer's groups in turn.
  files.forEach((path, answer) => {
    describe(relative(exercise.courseRoot, path), { concurrent: true }, () => {
      declareTests(exercise, answer, path, makeJudge);
    });
  });
  return tests;
}

type MakeJudge = (sandbox: Sandbox) => Judge;

function judgeMaker(exercise: Exercise, tests: Tests): MakeJudge {
  if (!("after" in tests)) {
    requireGroups(exercise, tests);
    return (sandbox) => new Judge(sandbox, tests);
  }
  requireGroups(exercise, tests.after, tests);
  const seed = readFileSync(join(exercise.courseRoot, "solutions", "seed.txt"), "utf8").trim();
  return (sandbox) => new Judge(sandbox, tests.after, { ...tests, seed });
}

function declareTests(
  exercise: Exercise,
  answer: number,
  path: string,
  makeJudge: MakeJudge,
): void {
  let sandbox: Sandbox | undefined;
  let judge: Judge | undefined;
  afterAll(() => {
    sandbox?.close();
    // vitest holds on to the tests of a whole class.
    sandbox = judge = undefined;
  });
  // The sandbox keeps the time, by the CPU's clock; vitest's would depend on the load.
  const options = { timeout: 0, concurrent: false };
  for (const { name, points } of exercise.groups) {
    test(`${name} (${points} points)`, options, async ({ task }) => {
      const report: GroupReport = { exercise: exercise.id, answer, name };
      task.meta.report = report;
      sandbox ??= nodeSandbox(exercise, (await savedAnswer(exercise, path)).source);
      const { verdict, feedback } = await (judge ??= makeJudge(sandbox)).judge(name);
      Object.assign(report, {
        verdict,
        feedback,
        slowestMilliseconds: sandbox.slowestMilliseconds,
      });
      if (!feedback) return;
      const error = new Error([verdict, ...feedbackLines(feedback)].join("\n"));
      // The frames would be the grader's; the message has the student's own line.
      throw Object.assign(error, { stack: "" });
    });
  }
}
