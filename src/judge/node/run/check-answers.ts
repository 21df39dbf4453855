// A student's check of their own answers.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { answerFile, type Exercise } from "../../../course/exercise.js";
import { maxScore } from "../../../course/rules.js";
import { ungraded, type Judgements } from "../../results/verdict.js";
import type { Autograders } from "./run-autograders.js";

/** Grades each exercise's own answer file, or `file` in its place. */
export async function checkAnswers(
  autograders: Autograders,
  exercises: Exercise[],
  file?: string,
): Promise<Judgements> {
  const jobs = exercises
    .map((exercise) => ({ exercise, file: resolve(file ?? answerFile(exercise)) }))
    .filter((job) => existsSync(job.file));
  const graded = await autograders.run(jobs);
  return Object.fromEntries(
    exercises.map((exercise) => [
      exercise.id,
      graded[jobs.findIndex((job) => job.exercise === exercise)] ??
        ungraded("missing", maxScore(exercise), `There is no file ${answerFile(exercise)}.`),
    ]),
  );
}
