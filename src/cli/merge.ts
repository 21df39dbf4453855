import { findCourseRoot } from "../grading/exercise.js";
import { mergeResults } from "../grading/merge.js";
import type { PublishOptions } from "../grading/output/publish.js";
import { printPublished } from "./print-published.js";

export async function merge(folders: string[], options: PublishOptions): Promise<void> {
  printPublished(await mergeResults(findCourseRoot("."), folders, options), options.out, "Merged");
}
