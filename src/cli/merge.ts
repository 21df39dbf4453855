import { findCourseRoot } from "../course/exercise.js";
import { mergeResults } from "../classroom/run/merge.js";
import type { TermOptions } from "../classroom/run/term.js";
import { printPublished } from "./print-published.js";

export async function merge(folders: string[], options: TermOptions): Promise<void> {
  printPublished(await mergeResults(findCourseRoot("."), folders, options), options.out, "Merged");
}
