// What becomes of the last run's files: those of a score that has changed are kept under earlier/,
// and those that this run does not write go, so that no old sheet is uploaded by mistake.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../course/disk/digest.js";
import { unwritable, writeWhole } from "../../course/disk/write-file.js";
import type { ClassResults, StudentResult } from "../results.js";
import { OutFolder } from "./out-folder.js";
import { RESULTS } from "./read-results.js";

/** Keeps the results and sheets, and the pages and answers of `changed`. Returns where. */
export function archive(
  folder: string,
  previous: ClassResults,
  changed: readonly StudentResult[],
): string {
  const place = join(
    folder,
    "earlier",
    digest(readFileSync(join(folder, RESULTS), "utf8")).slice(0, 8),
  );
  // A run that was cut short may have replaced some of the files since it kept them.
  for (const name of [...filesOf(previous, changed), "grades.csv", RESULTS]) {
    const [from, to] = [join(folder, name), join(place, name)];
    if (existsSync(from) && !existsSync(to)) writeWhole(to, readFileSync(from));
  }
  return place;
}

/** An earlier release could leave half a file, which says nothing. Returns where it was put. */
export function setAsideIfCut(folder: string): string | undefined {
  const path = join(folder, RESULTS);
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, "utf8");
  const start = '{\n  "version": 1,'.slice(0, text.length);
  if (!text.startsWith(start) || /\n}\s*$/.test(text)) return undefined;
  const place = join(folder, "earlier", `cut-${digest(text).slice(0, 8)}.json`);
  writeWhole(place, text);
  rmSync(path);
  return place;
}

/** Relative to the folder. */
export function staleFiles(previous: ClassResults, results: ClassResults): string[] {
  const written = new Set(filesOf(results));
  return filesOf(previous).filter((name) => !written.has(name));
}

export function remove(path: string): void {
  try {
    rmSync(path, { force: true });
  } catch (error) {
    throw unwritable(path, error);
  }
}

function filesOf(
  results: ClassResults,
  students: readonly StudentResult[] = results.students,
): string[] {
  const out = new OutFolder("", results.students);
  const answers = students.flatMap(({ id, exercises }) =>
    Object.keys(exercises).flatMap((each) => (exercises[each].file ? [out.answer(id, each)] : [])),
  );
  const pages = students.map(({ id }) => out.feedbackPage(id));
  return [...(results.uploads ?? []).map((name) => `upload/${name}`), ...pages, ...answers];
}
