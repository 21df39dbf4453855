// How a final score came about, in words for the instructor and for the student.
import { counted } from "../../charts/words.js";
import type { ExerciseResult } from "../results.js";
import { isStale } from "../term/marks.js";

/** A score that was set by hand takes no penalty. */
export function lateWords({ late, adjustment, score }: ExerciseResult): string | undefined {
  if (!late) return undefined;
  const length = late.days === undefined ? "late" : `${counted(late.days, "day")} late`;
  const isCharged = late.percent > 0 && score !== null && adjustment?.score === undefined;
  return isCharged ? `${length}, ${late.percent}% off` : length;
}

/** Where the tests are not the whole story. */
export function remarksOn(result: ExerciseResult): string[] {
  const { tested, late, adjustment: { score, add, comment } = {} } = result;
  const remarks = [
    tested?.status === "graded" && `The tests gave ${tested.score}.`,
    late && `Handed in ${lateWords(result)}.`,
    score !== undefined && `The instructor set the score to ${score}.`,
    add && `The instructor ${add > 0 ? "added" : "took off"} ${counted(Math.abs(add), "point")}.`,
    comment && `Comment: ${comment}`,
  ];
  return remarks.filter((remark) => typeof remark === "string");
}

/** A result's `reason` is written for the instructor. This is what its student is told. */
export function wordsForStudent(id: string, result: ExerciseResult): string[] {
  if (result.status === "graded") return remarksOn(result);
  if (result.status === "missing") {
    const found = result.handIn
      ? "None of the files that you handed in is an answer to this exercise"
      : "No work of yours was found";
    return [`${found}. If you did hand in ${id}.ts, tell your instructor.`, ...remarksOn(result)];
  }
  return ["This has no score yet. That is not a zero.", whatNext(id, result)];
}

function whatNext(id: string, result: ExerciseResult): string {
  const { handIn, tested, adjustment } = result;
  if (isStale(result, "score")) {
    return "You handed in new work after it was marked, so your instructor will look again. You need do nothing.";
  }
  if (handIn?.isDraft && !adjustment?.submitted) {
    return "Your work is still a draft in Moodle. If you meant to hand it in, submit it, and tell your instructor.";
  }
  if (tested?.status === "graded") {
    return "Your answer has been tested. Your instructor still has to confirm when it came in. You need do nothing.";
  }
  return (
    "The automatic grader could not find or run one clear answer of yours, so your instructor will " +
    `look at it. Keep your ${id}.ts. If you still can, hand in that one file, and tell your instructor.`
  );
}
