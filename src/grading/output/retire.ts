// Clears away what the last run wrote and this one does not: an old sheet must not be uploaded by
// mistake. Results that this run would lose, as when one folder is used for two homeworks, are kept.
import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { digest } from "../../digest.js";
import type { ClassResults } from "../results.js";
import { OutFolder } from "./out-folder.js";

/** Returns what the instructor should be told. */
export function retire(
  out: OutFolder,
  previous: ClassResults | undefined,
  results: ClassResults,
): string[] {
  if (!previous) return [];
  const current = new Map(results.students.map(({ id, exercises }) => [id, exercises]));
  const isLoss = previous.students.some(({ id, exercises }) =>
    Object.entries(exercises).some(
      ([exercise, { score }]) =>
        score && (current.get(id)?.[exercise]?.status ?? "missing") === "missing",
    ),
  );
  const archive = `earlier/${digest(previous).slice(0, 8)}`;
  const written = new Set(filesOf(results));
  for (const name of ["results.json", ...filesOf(previous)]) {
    const path = join(out.path, name);
    if (!existsSync(path)) continue;
    if (isLoss) out.write(`${archive}/${name}`, readFileSync(path));
    if (name !== "results.json" && !written.has(name)) rmSync(path);
  }
  const where = join(out.path, archive);
  return isLoss
    ? [`The last run had scores that this one has not. Its results are now in ${where}.`]
    : [];
}

function filesOf({ students, uploads = [] }: ClassResults): string[] {
  const out = new OutFolder("", students);
  const answers = students.flatMap(({ id, exercises }) =>
    Object.keys(exercises).flatMap((each) => (exercises[each].file ? [out.answer(id, each)] : [])),
  );
  const pages = students.map(({ id }) => out.feedbackPage(id));
  return [...uploads.map((name) => `upload/${name}`), ...pages, ...answers];
}
