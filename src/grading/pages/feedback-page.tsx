// What one student is told. It names no classmate, and holds nothing of a hidden case.
import type { Exercise } from "../exercise.js";
import type { StudentResult } from "../results.js";
import { page } from "./page.js";
import { ResultView } from "./result-view.js";

export function feedbackPage(student: StudentResult, exercises: readonly Exercise[]): string {
  return page(
    `Feedback for ${student.name}`,
    exercises.map(({ id }) => {
      const result = student.exercises[id];
      return (
        <section key={id}>
          <ResultView id={id} result={result} />
          {result.file && <p class="quiet">The file that was graded: {result.file}</p>}
        </section>
      );
    }),
  );
}
