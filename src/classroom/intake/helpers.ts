// Finds, among a student's files, the helper that an answer imports. A system may have renamed it
// (utils-1.ts), and an upload of single files loses their folders.
import { posix } from "node:path";
import type { SourceFile } from "../../judge/answer-files.js";
import { MAX_ANSWER_BYTES } from "../../course/code/text.js";
import type { HandedIn } from "./download.js";
import { textOf } from "./entries.js";
import { CODE } from "./limits.js";

/** "Some Task (1).ts.txt" and "some_task-2.js" are both named for "some-task". */
export function isNamedFor(path: string, id: string): boolean {
  const stem = stemOf(path);
  return [stem, stem.replace(/( ?[(（]\d+[)）]|-\d+)+$/, "")].map(plain).includes(plain(id));
}

export function isSameName(a: string, b: string): boolean {
  return isNamedFor(a, stemOf(b)) || isNamedFor(b, stemOf(a));
}

function stemOf(path: string): string {
  return posix.basename(path).replace(/(\.([cm]?[jt]sx?|txt|ipynb))+$/i, "");
}

function plain(name: string): string {
  return name.toLowerCase().replaceAll(/[\s_-]/g, "");
}

/** `paths` start from the answer's folder. Throws if the helper cannot be read, or is in doubt. */
export async function helperOf(
  answer: HandedIn,
  paths: readonly string[],
  files: readonly HandedIn[],
): Promise<(Required<SourceFile> & { file: HandedIn }) | undefined> {
  const places = paths.map((path) => posix.join(posix.dirname(answer.origin.ownPath), path));
  const placeOf = ({ origin }: HandedIn): number => places.indexOf(origin.ownPath);
  const isRenamed = ({ origin: { ownPath } }: HandedIn): boolean =>
    CODE.test(ownPath) && isNamedFor(ownPath, stemOf(paths[0]));
  const isInPlace = (file: HandedIn): boolean =>
    placeOf(file) >= 0 || posix.dirname(file.origin.ownPath) === posix.dirname(places[0]);
  const orderOf = ({ origin }: HandedIn): string => origin.attempt?.order ?? "";

  const fitting = files.filter(
    (file) => placeOf(file) >= 0 || (file !== answer && isRenamed(file)),
  );
  const near = fitting.some(isInPlace) ? fitting.filter(isInPlace) : fitting;
  const lastOrder = near.map(orderOf).toSorted().at(-1);
  const latest = near.filter((file) => orderOf(file) === lastOrder);
  const exact = latest
    .filter((file) => placeOf(file) >= 0)
    .toSorted((a, b) => placeOf(a) - placeOf(b));
  const best = exact.length > 0 ? exact.slice(0, 1) : latest;
  if (best.length === 0) return undefined;
  const texts = new Set<string>();
  for (const file of best) texts.add(await helperText(file));
  if (texts.size > 1) {
    const names = best.slice(0, 5).map(({ entry }) => entry.path);
    throw new Error(`It imports a helper that could be any of ${names.join(", ")}.`);
  }
  return { file: best[0], path: paths[Math.max(placeOf(best[0]), 0)], text: [...texts][0] };
}

async function helperText({ entry }: HandedIn): Promise<string> {
  const problem = entry.kind !== "file" ? entry.reason : "It is over 1 MB, which is the limit.";
  if (entry.kind === "file" && entry.size <= MAX_ANSWER_BYTES) return textOf(entry);
  throw new Error(`It imports ${entry.path}, which cannot be read. ${problem}`);
}
