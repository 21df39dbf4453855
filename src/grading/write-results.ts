// Writes what `backtrack grade` leaves behind. Each file appears whole or not at all.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "csv-stringify/sync";
import writeFileAtomic from "write-file-atomic";
import { feedbackPage } from "./pages/feedback-page.js";
import { reportPage } from "./pages/report-page.js";
import { totalScore, type ClassResults } from "./results.js";

export async function writeResults(results: ClassResults, folder: string): Promise<void> {
  const write = (name: string, text: string): void =>
    writeFileAtomic.sync(join(folder, name), text);
  mkdirSync(join(folder, "feedback"), { recursive: true });
  write("results.json", `${JSON.stringify(results, null, 2)}\n`);
  write("grades.csv", gradesSheet(results));
  write("report.html", await reportPage(results));
  for (const student of results.students) {
    write(join("feedback", `${student.id}.html`), feedbackPage(student));
  }
}

/** An undecided score is an empty cell, and so is any total that would include it. */
function gradesSheet({ students }: ClassResults): string {
  const ids = Object.keys(students[0].exercises);
  const rows = students.map((student) => {
    const notes = ids
      .filter((id) => student.exercises[id].status !== "graded")
      .map((id) => `${id}: ${student.exercises[id].status}`);
    const scores = ids.map((id) => student.exercises[id].score);
    return [student.id, student.name, ...scores, totalScore(student), notes.join("; ")];
  });
  // Without the byte-order mark, Excel misreads names that are not ASCII.
  return stringify([["id", "name", ...ids, "total", "notes"], ...rows], {
    bom: true,
    escape_formulas: true,
  });
}
