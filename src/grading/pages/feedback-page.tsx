// What one student is told. It names no classmate, and holds nothing of a hidden case.
import type { Exercise } from "../exercise.js";
import { remarksOn } from "../remarks.js";
import type { StudentResult } from "../results.js";
import { page } from "./page.js";
import { ResultView } from "./result-view.js";

export function feedbackPage(student: StudentResult, assigned: readonly Exercise[]): string {
  const shown = Object.entries(student.exercises).filter(
    ([id, { score }]) => score || assigned.some((exercise) => exercise.id === id),
  );
  return page(
    `Feedback for ${student.name}`,
    shown.map(([id, result]) => (
      <section key={id}>
        <ResultView id={id} result={result} notes={remarksOn(result)} />
        {result.file && <p class="quiet">The file that was graded: {result.file}</p>}
      </section>
    )),
  );
}
