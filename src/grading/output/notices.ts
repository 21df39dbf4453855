// What the instructor should know about a run, in the terminal and at the top of the report.
import { assignedIds, type ClassResults, type StudentResult } from "../results.js";
import type { Rules } from "../term/rules.js";

export function noticesOf(results: ClassResults, { course, unused }: Rules): string[] {
  const { students, ignored } = results;
  return [
    ...ignored.map((path) => `${path} belongs to no student, and was not graded.`),
    ...unused,
    ...students.flatMap(({ name, exercises }) =>
      Object.keys(exercises)
        .filter((id) => exercises[id].score && !assignedIds(results).includes(id))
        .map((id) => `${name} answered ${id}, as few others did. Its score is in grades.csv.`),
    ),
    ...assignedIds(results).flatMap((id) => [
      ...mostlyMissing(students, id),
      ...(course.exercises[id]?.due ? untimed(students, id) : []),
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

/** Canvas gives no times, but marks late work itself. */
function untimed(students: readonly StudentResult[], id: string): string[] {
  const unknown = students.filter(({ system, exercises }) => {
    const { status, submitted, adjustment } = exercises[id];
    return system !== "canvas" && status !== "missing" && !submitted && !adjustment?.submitted;
  });
  if (unknown.length === 0) return [];
  const who =
    unknown.length > 5 ? `${unknown.length} students` : unknown.map(({ name }) => name).join("; ");
  const source =
    unknown[0].system === "moodle" ? " Moodle's grading worksheet, in English, has it." : "";
  return [`${id} counts as on time, since no time of handing in is known, for ${who}.${source}`];
}
