// How late a piece of work is, and what that costs.
import { rounded, type ExerciseResult } from "../results.js";
import { daysLate, latest } from "../formats/time.js";

interface Lateness {
  late?: ExerciseResult["late"];
  /** Why the penalty cannot be worked out. */
  doubt?: string;
}

export function latenessOf({ submitted, handIn = {}, terms = {} }: ExerciseResult): Lateness {
  const { percentPerDay = 0, atMost = 0 } = terms.penalty ?? {};
  const costs = (days: number): number => rounded(Math.min(percentPerDay * days, atMost));
  const deadline = latest(terms.due, handIn.due);
  if (submitted && deadline) {
    const days = daysLate(submitted, deadline);
    return days > 0 ? { late: { days, percent: costs(days) } } : {};
  }
  const matters = costs(1) > 0;
  if (handIn.isLate) {
    const doubt = submitted
      ? "It is marked late, and the course file has no due date to count the days from."
      : "It is marked late, and the download does not say by how much. Enter the time under submitted.";
    return { late: { percent: 0 }, doubt: matters ? doubt : undefined };
  }
  if (!matters || !deadline || handIn.system !== "moodle") return {};
  return {
    doubt:
      "It may be late, and only Moodle's grading worksheet has the time. Give that as " +
      "--gradebook, or enter the time under submitted.",
  };
}
