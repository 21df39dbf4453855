// Joins an answer and its helper files into one text, as answer-files.ts reads it.
import { CODE_FILE } from "../../course/code/import-paths.js";
import { importsOf } from "../../course/code/imports.js";
import { MAX_ANSWER_BYTES } from "../../course/code/text.js";
import { supportFiles } from "../../course/exercise-files.js";
import type { Exercise } from "../../course/exercise.js";
import { isComplete, marker, withoutFence, type SourceFile } from "../answer-files.js";

/** Looks for a helper under each of these paths in turn. */
type FindHelper = (paths: string[]) => Promise<Required<SourceFile> | undefined>;

const MAX_HELPERS = 100;
const TOOLING = /\.(test|spec|config)\.[cm]?[jt]s$/i;

/** Adds to `text` the files that it imports, and those that they import. */
export async function withHelpers(
  exercise: Exercise,
  text: string,
  find: FindHelper,
): Promise<string> {
  if (isComplete(text)) return text;
  let source = withoutFence(text);
  const files = new Map([["", source]]);
  const missing = new Set<string>();
  let coursesOwn: string[] | undefined;
  for (const { from, specifier, paths } of importsOf(files)) {
    coursesOwn ??= [...supportFiles(exercise).keys()];
    const known = [...files.keys(), ...coursesOwn, ...(from ? [`${exercise.id}.ts`] : [])];
    if (paths.some((path) => known.includes(path))) continue;
    const helper = await find(paths.filter((path) => CODE_FILE.test(path) && !TOOLING.test(path)));
    if (helper) files.set(helper.path, withoutFence(helper.text));
    else missing.add(specifier);
    source += helper
      ? marker("helper file", helper.path) + files.get(helper.path)
      : marker("not found", specifier);
    const count = files.size + missing.size - 1;
    if (count > MAX_HELPERS || Buffer.byteLength(source) > MAX_ANSWER_BYTES) {
      throw new Error(`An answer may have up to ${MAX_HELPERS} helper files, and 1 MB with them.`);
    }
  }
  return source;
}
