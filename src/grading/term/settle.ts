// From what the tests gave to the final score. Settling twice gives what settling once does, and
// what the rules do not speak of stays as it was.
import { rounded, type ExerciseResult, type StudentResult } from "../results.js";
import { weightIn } from "./course-file.js";
import type { Rules } from "./rules.js";
import { daysLate } from "./time.js";

export function settle(student: StudentResult, rules: Rules): StudentResult {
  const settled = Object.entries(student.exercises).map(
    ([id, result]) => [id, settleOne(result, student.id, id, rules)] as const,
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
): ExerciseResult {
  const tested = result.tested ?? { status: result.status, score: result.score };
  const adjustment = rules.adjustment(student, id) ?? result.adjustment;
  const submitted = adjustment?.submitted ?? result.submitted;
  const late = lateness({ ...result, submitted }, id, rules.extension(student, id), rules);
  const afterPenalty = tested.score && tested.score * (1 - (late?.percent ?? 0) / 100);
  const base = adjustment?.score ?? afterPenalty;
  const score = base === null ? null : rounded(Math.max(base + (adjustment?.add ?? 0), 0));
  const status = adjustment?.score !== undefined || score ? "graded" : tested.status;
  const isChanged = score !== tested.score || status !== tested.status;
  return { ...result, status, score, late, adjustment, tested: isChanged ? tested : undefined };
}

function lateness(
  { submitted, late }: ExerciseResult,
  id: string,
  extension: string | undefined,
  { course }: Rules,
): ExerciseResult["late"] {
  const due = extension ?? course.exercises[id]?.due;
  const days = submitted && due ? daysLate(submitted, due) : late?.days;
  if (days === undefined ? !late : days <= 0) return undefined;
  // Without the time, the work may be within its extension; with none, it is at least a day late.
  if (days === undefined && extension) return { percent: 0 };
  const { percentPerDay, atMost } = course.latePenalty ?? {};
  if (percentPerDay === undefined) return { days, percent: late?.percent ?? 0 };
  return { days, percent: rounded(Math.min(percentPerDay * (days ?? 1), atMost!)) };
}
