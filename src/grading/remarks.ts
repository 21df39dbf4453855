import { counted } from "../charts/words.js";
import type { ExerciseResult } from "./results.js";

export function lateWords({ days, percent }: NonNullable<ExerciseResult["late"]>): string {
  const length = days === undefined ? "late" : `${counted(days, "day")} late`;
  return percent > 0 ? `${length}, ${percent}% off` : length;
}

/** How the final score came about, where the tests are not the whole story. */
export function remarksOn(result: ExerciseResult): string[] {
  const { status, reason, tested, late, adjustment = {} } = result;
  const { score, add, comment } = adjustment;
  const remarks = [
    status !== "graded" && reason,
    tested?.status === "graded" && `The tests gave ${tested.score}.`,
    late && `Handed in ${lateWords(score === undefined ? late : { ...late, percent: 0 })}.`,
    score !== undefined && `The instructor set the score to ${score}.`,
    add && `The instructor ${add > 0 ? "added" : "took off"} ${counted(Math.abs(add), "point")}.`,
    comment && `Comment: ${comment}`,
  ];
  return remarks.filter((remark) => typeof remark === "string");
}
