// What `grade` and `merge` say at the end: first what to look into, then what to do next.
import { join } from "node:path";
import { counted } from "../charts/words.js";
import { harmless } from "../judge/results/feedback-text.js";
import type { Published } from "../classroom/run/publish.js";
import { uploadSteps } from "../classroom/gradebook/upload-steps.js";
import { assignedIds, nameAndId } from "../classroom/results.js";
import { UserError } from "../course/user-error.js";

const MOST_LINES = 20;

export function printPublished(published: Published, out: string, verb: string): void {
  const { results, notices, changes, earlier, gradebook, courseFile, failures } = published;
  const undecided = results.students.flatMap((student) =>
    Object.entries(student.exercises)
      .filter(([, { status }]) => status === "needs-attention")
      .map(([id, { reason }]) => `Needs attention: ${nameAndId(student)}, ${id}. ${reason}`),
  );
  const rowless = (gradebook?.workWithoutRow ?? []).map((who) => `No row in the gradebook: ${who}`);
  for (const lines of [notices, undecided, rowless]) {
    for (const line of lines.slice(0, MOST_LINES)) console.error(harmless(line));
    if (lines.length > MOST_LINES)
      console.error(`… and ${lines.length - MOST_LINES} more, in the report.`);
  }
  for (const change of changes) console.error(harmless(`Changed: ${change}`));
  if (earlier) console.error(`The last run's results are now in ${earlier}.`);
  const students = counted(results.students.length, "student");
  const open = undecided.length > 0 ? `; ${counted(undecided.length, "score")} undecided` : "";
  const noted = results.students.filter(({ exercises }) =>
    assignedIds(results).some((id) => exercises[id].note),
  ).length;
  const look = noted > 0 ? `; ${noted} worth a look` : "";
  console.log(`${verb} ${students}${open}${look}. Open ${join(out, "report.html")}.`);
  console.log(`Weights and due dates: ${courseFile ?? "none, as there is no course.yaml"}.`);
  if (gradebook) {
    const { count, headings, rowsWithoutWork, remarks } = gradebook;
    console.log(
      harmless(`Entered ${counted(count, "grade")} under ${headings.join("; ")}. `) +
        `The report lists ${counted(rowsWithoutWork.length, "row")} with no work, and ` +
        `${counted(remarks.length, "cell")} left alone or replaced.`,
    );
  }
  if (failures.length > 0) {
    throw new UserError(
      [...failures, "The results are saved. Upload nothing until then."].join("\n"),
    );
  }
  for (const line of uploadSteps(published, out)) console.log(line);
}
