import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { counted } from "../charts/words.js";
import { findCourseRoot, hasHiddenTests, selectExercises } from "../grading/exercise.js";
import { harmless } from "../grading/feedback-text.js";
import { gradeClass } from "../grading/grade-class.js";
import { readClass } from "../grading/intake.js";
import { RESULTS_VERSION } from "../grading/results.js";
import { writeResults } from "../grading/write-results.js";
import { UserError } from "../user-error.js";
import { progressBar } from "./progress.js";

export async function grade(
  folder: string,
  { out, exercise = [] }: { out: string; exercise?: string[] },
): Promise<void> {
  const exercises = selectExercises(findCourseRoot("."), exercise);
  const bare = exercises.find((each) => !hasHiddenTests(each));
  if (bare) {
    throw new UserError(
      `Grading needs the hidden tests, and this copy has no solutions/${bare.id}.`,
    );
  }
  if (resolve(out) === resolve(folder)) {
    throw new UserError("--out must not be the class's own folder.");
  }
  const { submissions, ignored } = readClass(resolve(folder), resolve(out));
  // Better to learn now than after the grading that the results cannot be written.
  mkdirSync(out, { recursive: true });
  const bar = progressBar("answers");
  const students = await gradeClass(submissions, exercises, {
    start: (total) => bar.start(total, 0),
    increment: () => bar.increment(),
  }).finally(() => bar.stop());
  await writeResults({ version: RESULTS_VERSION, students, ignored }, out);

  for (const name of ignored)
    console.error(harmless(`Not a student's folder, not graded: ${name}`));
  for (const { name, exercises: results } of students) {
    for (const [id, { status, reason }] of Object.entries(results)) {
      if (status !== "needs-attention") continue;
      console.error(harmless(`Needs attention: ${name}, ${id}. ${reason}`));
    }
  }
  console.log(`Graded ${counted(students.length, "student")}. Open ${join(out, "report.html")}.`);
}
