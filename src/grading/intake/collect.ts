// Reads a whole class: who handed in what, and what can be said of each before any test is run.
import { digest } from "../../digest.js";
import { maxScore, type Exercise } from "../exercise.js";
import { ungraded, type ExerciseResult, type StudentResult } from "../results.js";
import type { Choice } from "./choose.js";
import type { Submission } from "./download.js";
import { readSubmission } from "./read-submission.js";
import type { Starter } from "./recognise.js";

export interface Collected {
  /** An exercise with an answer stands as `needs-attention` until it has been graded. */
  student: StudentResult;
  /** By exercise. */
  answers: Map<string, CollectedAnswer>;
}

export interface CollectedAnswer {
  digest: string;
  isUntouched: boolean;
  /** It was taken out of a notebook, so the grader had a hand in it. */
  isExtracted: boolean;
  /** Different answers that were passed over. */
  rivals: string[];
}

export interface Collector {
  /** Of every exercise of the course, so that no answer is taken for another's. */
  starters: readonly Starter[];
  exercises: readonly Exercise[];
  wanted(student: string, exercise: string): string | undefined;
  keep(student: string, exercise: string, source: string): void;
}

export async function collect({ id, files }: Submission, collector: Collector): Promise<Collected> {
  const reading = await readSubmission(files, collector.starters, (exercise) =>
    collector.wanted(id, exercise),
  );
  const origins = files.map(({ origin }) => origin);
  const { name, system } = origins.find((origin) => origin.system) ?? origins[0] ?? { name: id };
  const student: StudentResult = { id, name, exercises: {}, system, files: reading.files };
  const answers = new Map<string, CollectedAnswer>();
  for (const exercise of collector.exercises) {
    const choice = reading.choices.get(exercise.id)!;
    const result = standing(choice, exercise);
    const { submitted, isLate } = choice.answer?.file.origin ?? origins.at(-1) ?? {};
    if (result.status !== "missing") {
      Object.assign(result, { submitted, late: isLate ? { percent: 0 } : undefined });
    }
    student.exercises[exercise.id] = result;
    if (!choice.answer) continue;
    const { source, claim, file } = choice.answer;
    collector.keep(id, exercise.id, source!);
    student.returnAs ??= file.origin.returnAs;
    answers.set(exercise.id, {
      digest: digest(source),
      isUntouched: claim === "untouched",
      isExtracted: claim === "notebook",
      rivals: choice.rivals.map((rival) => rival.file.entry.path),
    });
  }
  student.returnAs ??= origins.findLast(({ returnAs }) => returnAs)?.returnAs;
  return { student, answers };
}

function standing({ answer, reason }: Choice, exercise: Exercise): ExerciseResult {
  const max = maxScore(exercise);
  if (answer) {
    const pending = ungraded("needs-attention", max, "It has not been graded yet.");
    return { ...pending, file: answer.file.origin.ownPath };
  }
  return reason ? ungraded("needs-attention", max, reason) : missing(exercise);
}

export function missing(exercise: Exercise): ExerciseResult {
  return ungraded("missing", maxScore(exercise), `No ${exercise.id}.ts was handed in.`);
}

/** How many students have written something for the exercise. */
export function countAnswers(collected: readonly Collected[], exercise: string): number {
  return collected.filter(({ answers }) => answers.get(exercise)?.isUntouched === false).length;
}
