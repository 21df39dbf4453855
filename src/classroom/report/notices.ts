// What the instructor should know about a run, in the terminal and at the top of the report.
import { assignedIds, hasWork, type ClassResults, type StudentResult } from "../results.js";
import type { Rules } from "../term/rules.js";

export function noticesOf(results: ClassResults, rules: Rules): string[] {
  const { students, ignored } = results;
  return [
    ...ignored.map((path) => `${path} belongs to no student, and was not graded.`),
    ...rules.notices,
    ...students.flatMap(({ name, exercises }) =>
      Object.keys(exercises)
        .filter((id) => exercises[id].score && !assignedIds(results).includes(id))
        .map((id) => `${name} answered ${id}, as few others did. Its score is in grades.csv.`),
    ),
    ...assignedIds(results).flatMap((id) => [
      ...mostlyMissing(students, id),
      ...untimed(students, id, rules),
      ...students
        .filter(({ exercises }) => exercises[id].score === null && exercises[id].adjustment?.add)
        .map(({ name }) => `${name} has no score for ${id} yet, so there is nothing to add to.`),
    ]),
  ];
}

function mostlyMissing(students: readonly StudentResult[], id: string): string[] {
  const count = students.filter(({ exercises }) => exercises[id].status === "missing").length;
  return 2 * count > students.length
    ? [`${id} is missing for ${count} of ${students.length}.`]
    : [];
}

/** Work that counts as on time for want of a date. Canvas gives no times, but marks late work. */
function untimed(students: readonly StudentResult[], id: string, { course }: Rules): string[] {
  const scored = students.filter(({ exercises }) => hasWork(exercises[id]) && exercises[id].score);
  if (!course.exercises[id]?.due) {
    const isMoot =
      !course.latePenalty ||
      scored.every(({ exercises }) => exercises[id].handIn?.due ?? exercises[id].terms?.due);
    return isMoot ? [] : [`${id} has no due date in ${course.path}, so no penalty was taken.`];
  }
  const unknown = scored.filter(({ exercises }) => {
    const { handIn, submitted, adjustment } = exercises[id];
    return handIn?.system !== "canvas" && !submitted && !adjustment?.submitted;
  });
  if (unknown.length === 0) return [];
  const who =
    unknown.length > 5 ? `${unknown.length} students` : unknown.map(({ name }) => name).join("; ");
  return [`${id} counts as on time, since no time of handing in is known, for ${who}.`];
}
