// The limits on one student's submission. docs/grading.md states them.
import { MAX_ANSWER_BYTES } from "../../course/code/text.js";

export const MAX_FILES = 5000;
export const MAX_ZIP_ENTRIES = 200_000;
export const MAX_ZIP_DEPTH = 3;
export const MAX_FOLDER_DEPTH = 20;
export const MAX_ZIP_MEGABYTES = 500;
export const MAX_TEXT_MEGABYTES = 50;
const MAX_NOTEBOOK_BYTES = 20_000_000;

export const NOTEBOOK = /\.ipynb(\.txt|\.json)?$/i;
export const CODE = /\.([cm]?[jt]sx?|txt)$/i;

/** The size up to which a file of this name is read. It is 0 for one that cannot be an answer. */
export function readableBytes(path: string): number {
  if (NOTEBOOK.test(path)) return MAX_NOTEBOOK_BYTES;
  return CODE.test(path) || !/\.[^/.]*$/.test(path) ? MAX_ANSWER_BYTES : 0;
}
