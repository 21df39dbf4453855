// Grades what has been collected: each distinct answer once, and none that the journal has.
import { digest } from "../../course/disk/digest.js";
import type { Exercise } from "../../course/exercise.js";
import type { Collected, CollectedAnswer } from "../intake/collect.js";
import type { Journal } from "../store/journal.js";
import { ungraded } from "../../judge/results/verdict.js";
import { mapResults, type ExerciseResult, type StudentResult } from "../results.js";
import type { Job } from "../../judge/node/run/run-autograders.js";

export interface Progress {
  /** `known` answers were graded by an earlier run. */
  start(total: number, known: number): void;
  increment(): void;
}

interface Grading {
  exercises: readonly Exercise[];
  /** The fingerprint of each exercise's autograder. */
  autograders: Record<string, string>;
  answerFile(digest: string, exercise: string): string;
  journal: Journal;
}

export async function gradeClass(
  collected: readonly Collected[],
  { exercises, autograders, answerFile, journal }: Grading,
  progress: Progress,
): Promise<StudentResult[]> {
  const keyOf = (id: string, answer: CollectedAnswer): string =>
    digest(autograders[id], answer.digest);
  const jobs = new Map<string, Job>();
  for (const exercise of exercises) {
    for (const { answers } of collected) {
      const answer = answers.get(exercise.id);
      if (!answer) continue;
      jobs.set(keyOf(exercise.id, answer), {
        exercise,
        file: answerFile(answer.digest, exercise.id),
      });
    }
  }
  const fresh = new Map([...jobs].flatMap(([key, job]) => (journal.get(key) ? [] : [[job, key]])));
  progress.start(fresh.size, jobs.size - fresh.size);
  const undecided = await runJobs(fresh, journal, progress);

  return collected.map(({ student, answers }) => {
    const results = mapResults(student, (result, id) => {
      const answer = answers.get(id);
      if (!answer) return result;
      const key = keyOf(id, answer);
      const { file, submitted, handIn } = result;
      const judged = journal.get(key) ?? undecided.get(key)!;
      return { ...reviewed(judged, answer), file, submitted, handIn };
    });
    return { ...student, exercises: results };
  });
}

/** Verdicts go into the journal. Returns the other results, by key: a rerun tries those again. */
async function runJobs(
  keys: ReadonlyMap<Job, string>,
  journal: Journal,
  progress: Progress,
): Promise<Map<string, ExerciseResult>> {
  const undecided = new Map<string, ExerciseResult>();
  if (keys.size === 0) return undecided;
  const { Autograders } = await import("../../judge/node/run/run-autograders.js");
  const jobs = [...keys.keys()];
  const record = (job: Job, result: ExerciseResult): void => {
    if (result.status === "graded") journal.record(keys.get(job)!, result);
    else undecided.set(keys.get(job)!, result);
  };
  const autograders = await Autograders.open(jobs[0].exercise.courseRoot);
  try {
    await autograders.run(jobs, (job, result) => {
      record(job, result);
      progress.increment();
    });
    // What stopped the grader may have passed.
    await autograders.run(
      jobs.filter((job) => undecided.has(keys.get(job)!)),
      record,
    );
  } finally {
    await autograders.close();
  }
  return undecided;
}

/** A low score may be due to how the work was handed in, and then someone should look. */
export function reviewed(result: ExerciseResult, answer: CollectedAnswer): ExerciseResult {
  if (result.status !== "graded" || result.score === result.max) return result;
  const broken = result.groups.find(
    ({ verdict, feedback }) =>
      verdict === "compile-error" || feedback?.message.startsWith("ReferenceError"),
  );
  if (answer.isExtracted && broken) {
    const reason = `What was taken out of the notebook does not run: ${broken.feedback?.message}`;
    return ungraded("needs-attention", result.max, reason);
  }
  if (result.score === 0 && answer.rivals.length > 0 && !answer.isUntouched) {
    const reason = `The file that was taken earns nothing, and there is also ${answer.rivals.join(", ")}.`;
    return ungraded("needs-attention", result.max, reason);
  }
  const crashed = result.groups.every(({ verdict }) => /^(compile|runtime)-error$/.test(verdict));
  const notes = [
    answer.isUntouched && "The file is empty, or is the untouched starter.",
    !answer.isUntouched &&
      crashed &&
      `It never ran to its end: ${result.groups[0].feedback?.message}`,
    answer.isExtracted && "It was taken out of a notebook, perhaps without a cell that it needs.",
    answer.rivals.length > 0 && `Another answer was handed in too: ${answer.rivals.join(", ")}.`,
  ];
  return { ...result, note: notes.filter(Boolean).join(" ") || undefined };
}
