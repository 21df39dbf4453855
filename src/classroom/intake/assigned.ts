// Which exercises a download is for, by how many of its students answer each.
import { UserError } from "../../course/user-error.js";
import type { Exercise } from "../../course/exercise.js";
import type { Collected } from "./collect.js";

/** One student who hands in the wrong homework does not make it missing for everybody else. */
export function answered(collected: readonly Collected[], exercises: Exercise[]): Exercise[] {
  const counts = exercises.map(({ id }) => countAnswers(collected, id));
  return exercises.filter((_, i) => 4 * counts[i] >= Math.max(...counts));
}

/** The wrong zip, or the wrong id, would give the whole class a 0. */
export function allAnswered(collected: readonly Collected[], exercises: Exercise[]): Exercise[] {
  const unanswered = exercises.find(({ id }) => countAnswers(collected, id) === 0);
  if (!unanswered) return exercises;
  throw new UserError(
    `Nobody in this download answers ${unanswered.id}, so no gradebook was filled. ` +
      "Is it the right download, and the right exercise?",
  );
}

/** Copies of the whole course hold earlier homework, whose grades must not be written over. */
export function theOne(collected: readonly Collected[], assigned: readonly Exercise[]): Exercise[] {
  const common = assigned.filter(({ id }) => 2 * countAnswers(collected, id) > collected.length);
  if (assigned.length === 1 || common.length === 1) return [common[0] ?? assigned[0]];
  throw new UserError(
    "Say with --exercise which grades belong in the gradebook. The download may answer: " +
      `${assigned.map(({ id }) => id).join(" ")}`,
  );
}

/** How many students have written something for the exercise. */
function countAnswers(collected: readonly Collected[], exercise: string): number {
  return collected.filter(({ answers }) => answers.get(exercise)?.isUntouched === false).length;
}
