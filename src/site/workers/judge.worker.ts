// The worker that judges one answer. The autograder runs here, and the answer in answer.worker.ts.
import { expose } from "comlink";
import { isComplete, withoutFence } from "../../judge/answer-files.js";
import * as helpers from "../../judge/autograder/index.js";
import { Judge, requireGroups, type PublicTests } from "../../judge/autograder/judge.js";
import { attempt, recordingOf, timings } from "../../judge/in-cells/attempts.js";
import { scored, type Outcome } from "../../judge/results/score-sheet.js";
import type { Host } from "../../judge/sandbox/host.js";
import { Sandbox } from "../../judge/sandbox/sandbox.js";
import type { ExerciseBundle } from "../exercise-bundle.js";
import type { Judging, PageJudgement, Services } from "./judging/judging.js";
import { TICK } from "./judging/messages.js";
import { WorkerRunner } from "./judging/runner.js";
import { translate } from "./judging/translate.js";
import * as vitest from "./judging/vitest.js";

let exercise: ExerciseBundle;
let sandbox: Sandbox;

function open(bundle: ExerciseBundle, source: string, page: Services): void {
  const host: Host = {
    translate,
    plainRegExp: (pattern, flags) => [pattern, flags, []],
    eachRound: `${TICK}();`,
    library: async () => bundle.library,
    start: (rules) => new WorkerRunner(rules, page),
  };
  exercise = bundle;
  sandbox = new Sandbox(host, bundle.rules, isComplete(source) ? source : withoutFence(source));
}

async function check(): Promise<PageJudgement> {
  const { rules } = exercise;
  const outcomes: Outcome[] = [];
  try {
    const tests = await publicTests(exercise);
    requireGroups(rules, tests);
    const judge = new Judge(sandbox, tests);
    for (const { name } of rules.groups) outcomes.push(await judge.judge(name));
    return { ...scored(rules, outcomes), failingCalls: judge.failingCalls };
  } catch (error) {
    return scored(rules, outcomes, (error as Error).message);
  } finally {
    sandbox.close();
  }
}

async function publicTests({ rules, tests }: ExerciseBundle): Promise<PublicTests> {
  if ("problem" in tests) {
    const cure = `In a copy of the course, run: npx backtrack check ${rules.id}`;
    throw new Error(`These tests need Node. ${tests.problem} ${cure}`);
  }
  let declared: PublicTests | undefined;
  // A file runs after those that it imports, so the last call is the exercise's own.
  const autograder = (_url: string, given: PublicTests): PublicTests => (declared = given);
  const run = new Function("provided", `"use strict"; return (async () => {${tests.script}\n})()`);
  await run({ vitest, autograder: { ...helpers, autograder } });
  if (!declared) throw new Error("Its tests did not run.");
  return declared;
}

expose({
  open,
  check,
  attempt: (name, args) => attempt(sandbox, name, args),
  recording: (name, args) => recordingOf(sandbox, name, args),
  timings: (name, calls) => timings(sandbox, name, calls),
} satisfies Judging);
