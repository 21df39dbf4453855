import { findCourseRoot } from "../grading/exercise.js";
import { mergeResults } from "../grading/merge.js";
import type { TermOptions } from "../grading/term/term.js";
import { printPublished } from "./print-published.js";

export async function merge(folders: string[], options: TermOptions): Promise<void> {
  printPublished(await mergeResults(findCourseRoot("."), folders, options), options.out, "Merged");
}
