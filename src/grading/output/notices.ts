// What the instructor should know about a run, in the terminal and at the top of the report.
import { assignedIds, type ClassResults } from "../results.js";
import type { Rules } from "../term/rules.js";

export function noticesOf(results: ClassResults, { course, unused }: Rules): string[] {
  const { students, ignored } = results;
  const isTimed = (id: string): boolean =>
    students.some(({ system, exercises }) => system === "canvas" || exercises[id].submitted);
  const untimed = assignedIds(results).filter((id) => course.exercises[id]?.due && !isTimed(id));
  const isMoodle = students.some(({ system }) => system === "moodle");
  const source = isMoodle ? "Moodle's grading worksheet, in English, has them." : "";
  return [
    ...ignored.map((path) => `${path} belongs to no student, and was not graded.`),
    ...unused,
    ...students.flatMap(({ name, exercises }) =>
      Object.keys(exercises)
        .filter((id) => exercises[id].score && !assignedIds(results).includes(id))
        .map((id) => `${name} answered ${id}, as few others did. Its score is in grades.csv.`),
    ),
    ...untimed.map((id) =>
      `${id} has a due date, but no times of handing in are known, so none is late. ${source}`.trim(),
    ),
  ];
}
