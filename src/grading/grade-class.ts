import { join } from "node:path";
import { maxScore, selectExercises, type Exercise } from "./exercise.js";
import { findAnswer, type Found, type Submission } from "./intake.js";
import { ungraded, type ExerciseResults, type StudentResult } from "./results.js";
import { Autograders, type Job } from "./run-autograders.js";

export interface Progress {
  start(total: number): void;
  increment(): void;
}

export async function gradeClass(
  submissions: readonly Submission[],
  exercises: readonly Exercise[],
  progress: Progress,
): Promise<StudentResult[]> {
  const allIds = selectExercises(exercises[0].courseRoot, []).map(({ id }) => id);
  const jobs: (Job & { results: ExerciseResults; name: string })[] = [];
  const students = submissions.map((submission): StudentResult => {
    const results: ExerciseResults = {};
    for (const exercise of exercises) {
      const found = findOrExplain(submission, exercise.id, allIds);
      if ("file" in found) {
        jobs.push({
          exercise,
          file: join(submission.folder, found.file),
          results,
          name: found.file,
        });
      } else {
        results[exercise.id] = ungraded(found.status, maxScore(exercise), found.reason);
      }
    }
    return { id: submission.id, name: submission.name, exercises: results };
  });
  progress.start(jobs.length);
  const autograders = await Autograders.open(exercises[0].courseRoot);
  const graded = await autograders
    .run(jobs, () => progress.increment())
    .finally(() => autograders.close());
  jobs.forEach(({ exercise, results, name }, i) => {
    results[exercise.id] = { ...graded[i], file: name };
  });
  return students.map((student) => ({
    ...student,
    exercises: Object.fromEntries(exercises.map(({ id }) => [id, student.exercises[id]])),
  }));
}

/** One unreadable folder must not stop the class. */
function findOrExplain(submission: Submission, id: string, allIds: string[]): Found {
  try {
    return findAnswer(submission, id, allIds);
  } catch (error) {
    return { status: "needs-attention", reason: (error as Error).message };
  }
}
