// What one student is told. It names no classmate, and holds nothing of a hidden case.
import type { Exercise } from "../../course/exercise.js";
import { wordsForStudent } from "./remarks.js";
import type { ExerciseResult, StudentResult } from "../results.js";
import { page } from "./page.js";
import { ResultView } from "../../judge/results/result-view.js";

export function standingOf({ status }: ExerciseResult): string {
  return status === "missing" ? "not handed in" : "not marked yet";
}

export function feedbackPage(student: StudentResult, assigned: readonly Exercise[]): string {
  const shown = Object.entries(student.exercises).filter(
    ([id, { score }]) => score || assigned.some((exercise) => exercise.id === id),
  );
  return page(
    `Feedback for ${student.name}`,
    shown.map(([id, result]) => {
      const notes = wordsForStudent(id, result);
      return result.status === "graded" ? (
        <section key={id}>
          <ResultView id={id} result={result} notes={notes} />
          {result.file && <p class="quiet">The file that was graded: {result.file}</p>}
        </section>
      ) : (
        <section key={id}>
          <h3>{`${id}: ${standingOf(result)}`}</h3>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </section>
      );
    }),
  );
}
