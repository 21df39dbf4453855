import Papa from "papaparse";
import { lateWords } from "./remarks.js";
import { assignedIds, type ClassResults, type ExerciseResult } from "../results.js";

/** grades.csv. An undecided score is an empty cell, and so is any total that would include it. */
export function gradesSheet(results: ClassResults): string {
  const { students } = results;
  const ids = Object.keys(students[0]?.exercises ?? {});
  const rows = students.map(({ id, name, exercises, total }) => {
    const notes = assignedIds(results).flatMap((each) =>
      notesOn(exercises[each]).map((note) => `${each}: ${note}`),
    );
    return [id, name, ...ids.map((each) => exercises[each].score), total, notes.join("; ")];
  });
  const text = Papa.unparse([["id", "name", ...ids, "total", "notes"], ...rows], {
    newline: "\n",
    // Papa's own pattern lets a formula through if it has a second line.
    escapeFormulae: /^[=+\-@\t\r]/,
  });
  // Without the byte-order mark, Excel misreads names that are not ASCII.
  return `\uFEFF${text}\n`;
}

function notesOn(result: ExerciseResult): string[] {
  const { status, adjustment } = result;
  const isAdjusted = adjustment?.score !== undefined || adjustment?.add !== undefined;
  const notes = [status !== "graded" && status, lateWords(result), isAdjusted && "adjusted"];
  return notes.filter((note) => typeof note === "string");
}
