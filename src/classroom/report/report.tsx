// What the sections of the instructor's report are made from.
import type { JSX } from "preact";
import type { Exercise } from "../../course/exercise.js";
import type { Filled } from "../gradebook/gradebook.js";
import type { OutFolder } from "../output/out-folder.js";
import type { Likeness } from "../output/similar-answers.js";
import {
  nameAndId,
  type ClassResults,
  type ExerciseResult,
  type StudentResult,
} from "../results.js";

export interface Report {
  results: ClassResults;
  /** Those that were assigned. */
  exercises: readonly Exercise[];
  notices: string[];
  /** Each score that differs from the last run's. */
  changes: string[];
  similar: Likeness[];
  gradebook?: Filled;
  out: OutFolder;
}

export interface Work {
  student: StudentResult;
  id: string;
  result: ExerciseResult;
}

/** Each student's result for each exercise. */
export function allWork({ results, exercises }: Report): Work[] {
  return results.students.flatMap((student) =>
    exercises.map(({ id }) => ({ student, id, result: student.exercises[id] })),
  );
}

export function linkTo(path: string, text: string): JSX.Element {
  return <a href={path.split("/").map(encodeURIComponent).join("/")}>{text}</a>;
}

export function studentLink({ out }: Report, student: StudentResult): JSX.Element {
  return linkTo(out.feedbackPage(student.id), nameAndId(student));
}
