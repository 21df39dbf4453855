// What the sections of the instructor's report are made from.
import type { JSX } from "preact";
import type { Exercise } from "../../course/exercise.js";
import type { Filled } from "../gradebook/gradebook.js";
import type { OutFolder } from "../store/out-folder.js";
import type { Likeness } from "../similarity/similar-answers.js";
import { nameAndId, type ClassResults, type StudentResult } from "../results.js";

export interface Report {
  results: ClassResults;
  /** Those that were assigned. */
  exercises: readonly Exercise[];
  /** What the instructor should know, besides the students who need attention. */
  notices: string[];
  /** Each score that differs from the last run's. */
  changes: string[];
  similar: Likeness[];
  gradebook?: Filled;
  out: OutFolder;
}

export function linkTo(path: string, text: string): JSX.Element {
  return <a href={path.split("/").map(encodeURIComponent).join("/")}>{text}</a>;
}

export function studentLink({ out }: Report, student: StudentResult): JSX.Element {
  return linkTo(out.feedbackPage(student.id), nameAndId(student));
}
