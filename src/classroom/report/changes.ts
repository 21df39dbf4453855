// Whose score differs from the last run's, and why.
import { digest } from "../../course/disk/digest.js";
import { asTested, nameAndId, type ExerciseResult, type StudentResult } from "../results.js";
import { identify } from "../roster/identity.js";

interface Change {
  /** The student as the last run had them; absent for one who is new. */
  before?: StudentResult;
  words: string;
}

/** For each student who was in the last run too, that run's result. */
export function pairUp(
  previous: readonly StudentResult[],
  students: readonly StudentResult[],
): (StudentResult | undefined)[] {
  const byId = new Map(previous.map((student) => [student.id, student]));
  const matches = identify(previous, students, () => false);
  return students.map(({ id, name }, i) => {
    if (byId.get(id)?.name === name) return byId.get(id);
    return matches[i].isSure ? matches[i].candidates[0] : undefined;
  });
}

/** `students[i]` was `pairs[i]`. Exercises that only this run has are no change. */
export function changesBetween(
  previous: readonly StudentResult[],
  pairs: readonly (StudentResult | undefined)[],
  students: readonly StudentResult[],
): Change[] {
  const paired = new Set(pairs);
  const ids = Object.keys(previous[0]?.exercises ?? {});
  const both = [
    ...students.map((now, i) => ({ now, before: pairs[i] })),
    ...previous.filter((each) => !paired.has(each)).map((before) => ({ now: undefined, before })),
  ];
  return both.flatMap(({ now, before }) =>
    ids.flatMap((id) => {
      const [was, is] = [before?.exercises[id], now?.exercises[id]];
      if (standing(was) === standing(is)) return [];
      const words = `${standing(was)} → ${standing(is)}, as ${causeOf(was, is)}.`;
      return [{ before, words: `${nameAndId(now ?? before!)}, ${id}: ${words}` }];
    }),
  );
}

function standing(result: ExerciseResult | undefined): string {
  if (!result || result.status === "missing") return "missing";
  return String(result.score ?? "undecided");
}

function causeOf(was: ExerciseResult | undefined, is: ExerciseResult | undefined): string {
  if (!is) return "this run does not have that work";
  if (!was) return "the last run did not have this student";
  const differs = (part: (result: ExerciseResult) => unknown): boolean =>
    digest(part(was)) !== digest(part(is));
  // Results of 0.2.0 have no digest for work that is no answer.
  const isOtherWork =
    !(was.handIn && !was.handIn.digest) && differs(({ handIn }) => handIn?.digest);
  const isNewPick = differs(({ adjustment }) => adjustment?.file);
  const isNewTime = differs(({ submitted }) => submitted);
  // The two are downloaded apart, and either may be the older.
  if (
    is.handIn?.system === "moodle" &&
    is.submitted &&
    was.submitted &&
    !isNewPick &&
    isNewTime !== isOtherWork
  ) {
    const which = isNewTime
      ? "the worksheet has a new time for the same work"
      : "other work came in, and the worksheet has the old time";
    return `${which}. Download the submissions and the worksheet together, to be sure`;
  }
  const causes = [
    isOtherWork && !isNewPick && (is.handIn ? "other work came in" : "the work is no longer there"),
    !isOtherWork && differs((result) => asTested(result).score) && "the tests give another score",
    differs(({ late }) => late?.percent ?? 0) &&
      `the late penalty is now ${is.late?.percent ?? 0}%`,
    differs(({ adjustment }) => adjustment) && adjustmentChange(was, is),
    differs(({ handIn }) => handIn?.isDraft) && "its status in Moodle changed",
  ];
  return causes.filter(Boolean).join(", and ") || "the due date, the time or the gradebook changed";
}

function adjustmentChange(was: ExerciseResult, is: ExerciseResult): string {
  if (!is.adjustment) return "its adjustment was removed";
  return was.adjustment ? "its adjustment changed" : "an adjustment was entered";
}
