// From what the tests gave to the final score. Settling twice gives what settling once does.
import { asTested, rounded, type ExerciseResult, type StudentResult } from "../results.js";
import { weightIn } from "./course-file.js";
import { hasWork } from "./join.js";
import { latenessOf } from "./lateness.js";
import type { Rules } from "./rules.js";
import { latest } from "./time.js";

const DRAFT =
  "Moodle has it as a draft, which was never submitted. To accept it, enter a time under submitted.";

/** `before` is the same student in the last run, which knows what work a score was given for. */
export function settle(
  student: StudentResult,
  rules: Rules,
  before?: StudentResult,
): StudentResult {
  const settled = Object.entries(student.exercises).map(
    ([id, result]) =>
      [id, settleOne(result, student.id, id, rules, before?.exercises[id])] as const,
  );
  const total = settled.some(([, { score }]) => score === null)
    ? null
    : rounded(
        settled.reduce((sum, [id, { score }]) => sum + score! * weightIn(rules.course, id), 0),
      );
  return { ...student, exercises: Object.fromEntries(settled), total };
}

function settleOne(
  result: ExerciseResult,
  student: string,
  id: string,
  rules: Rules,
  before: ExerciseResult | undefined,
): ExerciseResult {
  const tested = asTested(result);
  const adjustment = rules.adjustment(student, id);
  const submitted = adjustment?.submitted ?? result.submitted;
  const terms = hasWork(tested) ? termsOf(result, student, id, rules) : undefined;
  const { late, doubt } = hasWork(tested) ? latenessOf({ ...result, submitted, terms }) : {};
  const marked = markOf(result, rules.scoreRow(student, id), before);

  let base = tested.score && tested.score * (1 - (late?.percent ?? 0) / 100);
  let reason = tested.score ? doubt : undefined;
  if (result.handIn?.isDraft && !adjustment?.submitted) reason = DRAFT;
  if (marked) {
    base = adjustment!.score!;
    reason = isMarkStale({ ...result, marked }) ? staleWords(base, tested) : undefined;
  }
  const score =
    base === null || reason ? null : rounded(Math.max(base + (adjustment?.add ?? 0), 0));
  const status = score === null ? "needs-attention" : marked || score ? "graded" : tested.status;
  const isChanged = score !== tested.score || status !== tested.status;
  return {
    ...tested,
    status,
    score,
    reason: reason ?? tested.reason,
    terms,
    late,
    adjustment,
    marked,
    tested: isChanged ? { status: tested.status, score: tested.score } : undefined,
  };
}

/** A homework that was graded with another course file keeps what that file gave it. */
function termsOf(
  { terms }: ExerciseResult,
  student: string,
  id: string,
  rules: Rules,
): ExerciseResult["terms"] {
  const { exercises, latePenalty } = rules.course;
  const due = latest(exercises[id]?.due, rules.extension(student, id), terms?.due);
  const penalty = latePenalty ?? terms?.penalty;
  return due || penalty ? { due, penalty } : undefined;
}

/** A score by hand is for the work that was there when its row was first seen. */
function markOf(
  result: ExerciseResult,
  row: string | undefined,
  before: ExerciseResult | undefined,
): ExerciseResult["marked"] {
  if (row === undefined) return undefined;
  const known = [result.marked, before?.marked].find((marked) => marked?.row === row);
  return known ?? { row, work: result.handIn?.digest };
}

/** Whether other work has come in since the score was set by hand. */
export function isMarkStale({ marked, handIn }: ExerciseResult): boolean {
  return marked !== undefined && handIn?.digest !== undefined && marked.work !== handIn.digest;
}

function staleWords(score: number, tested: ExerciseResult): string {
  const now = tested.status === "graded" ? `, which the tests give ${tested.score}` : "";
  return (
    `The score ${score} was set by hand before this work came in${now}. Remove its row from ` +
    "adjustments.csv, or confirm it by changing the row's score or comment."
  );
}
