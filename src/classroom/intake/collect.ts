// Reads a whole class: who handed in what, and what can be said of each before any test is run.
import { digest } from "../../course/disk/digest.js";
import type { Exercise } from "../../course/exercise.js";
import { maxScore } from "../../course/rules.js";
import { ungraded } from "../../judge/results/verdict.js";
import type { ExerciseResult, StudentResult } from "../results.js";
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
  wanted(submission: string, exercise: string): string | undefined;
  /** `work` is the digest of `source`. */
  keep(work: string, exercise: string, source: string): void;
}

/** The student, before any file has been opened. */
export function unread({ id, files }: Submission, exercises: readonly Exercise[]): StudentResult {
  const origins = files.map(({ origin }) => origin);
  const { name, system } = origins.find((origin) => origin.system) ?? origins[0] ?? { name: id };
  const results = exercises.map((each) => [each.id, { ...pending(each), handIn: { system } }]);
  return { id, name, keys: system && { [system]: id }, exercises: Object.fromEntries(results) };
}

export async function collect(submission: Submission, collector: Collector): Promise<Collected> {
  const { id, files } = submission;
  const reading = await readSubmission(files, collector.starters, (exercise) =>
    collector.wanted(id, exercise),
  );
  const origins = files.map(({ origin }) => origin);
  const listing = files.flatMap(({ entry, origin }) =>
    entry.kind === "file" ? [origin.ownPath, entry.size] : [],
  );
  const student: StudentResult = {
    ...unread(submission, collector.exercises),
    files: reading.files,
  };
  const answers = new Map<string, CollectedAnswer>();
  for (const exercise of collector.exercises) {
    const choice = reading.choices.get(exercise.id)!;
    const result = standing(choice, exercise);
    const { submitted, isLate } = choice.answer?.file.origin ?? origins.at(-1) ?? {};
    const work = digest(choice.answer?.source ?? listing);
    const { system } = student.exercises[exercise.id].handIn!;
    student.exercises[exercise.id] = {
      ...result,
      submitted: result.status === "missing" ? undefined : submitted,
      handIn: { system, digest: work, isLate: isLate || undefined },
    };
    if (!choice.answer) continue;
    const { source, claim, file } = choice.answer;
    collector.keep(work, exercise.id, source!);
    student.returnAs ??= file.origin.returnAs;
    answers.set(exercise.id, {
      digest: work,
      isUntouched: claim === "untouched",
      isExtracted: claim === "notebook",
      rivals: choice.rivals.map((rival) => rival.file.entry.path),
    });
  }
  student.returnAs ??= origins.findLast(({ returnAs }) => returnAs)?.returnAs;
  return { student, answers };
}

function standing({ answer, reason }: Choice, exercise: Exercise): ExerciseResult {
  if (answer) return { ...pending(exercise), file: answer.file.origin.ownPath };
  return reason ? ungraded("needs-attention", maxScore(exercise), reason) : missing(exercise);
}

function pending(exercise: Exercise): ExerciseResult {
  return ungraded("needs-attention", maxScore(exercise), "It has not been graded yet.");
}

export function missing(exercise: Exercise): ExerciseResult {
  return ungraded("missing", maxScore(exercise), `No ${exercise.id}.ts was handed in.`);
}
