// A student's check of their own answers.
import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../user-error.js";
import { answerFile, maxScore, type Exercise } from "./exercise.js";
import { ungraded, type ExerciseResults } from "./results.js";
import { runAutograders } from "./run-autograders.js";

/** Grades each exercise's own answer file, or `file` in its place. */
export async function checkAnswers(exercises: Exercise[], file?: string): Promise<ExerciseResults> {
  if (file !== undefined && !statSync(file, { throwIfNoEntry: false })?.isFile()) {
    throw new UserError(`There is no file ${file}.`);
  }
  const jobs = exercises
    .map((exercise) => ({ exercise, file: resolve(file ?? answerFile(exercise)) }))
    .filter((job) => existsSync(job.file));
  const graded = await runAutograders(jobs);
  return Object.fromEntries(
    exercises.map((exercise) => [
      exercise.id,
      graded[jobs.findIndex((job) => job.exercise === exercise)] ??
        ungraded("missing", maxScore(exercise), `There is no file ${answerFile(exercise)}.`),
    ]),
  );
}
