// Gathers the adjustments of the folders that a run builds on. Each row stays in its own file, and
// is read from there again at every run.
import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../course/user-error.js";
import { readResults, RESULTS } from "./read-results.js";
import { assignedIds, type ClassResults } from "../results.js";
import { ADJUSTMENTS, readAdjustments } from "../term/adjustments.js";
import { Directory } from "../roster/directory.js";
import type { Entry } from "../term/rules.js";

export interface Source {
  folder: string;
  isShard: boolean;
  entries: Entry[];
}

/** The folders whose adjustments are in `results`, besides its own. */
export function foldersBehind(folder: string, results: ClassResults | undefined): string[] {
  if (!results?.applied) return [];
  const behind = results.applied.folders.map((each) => resolve(folder, each));
  const lost = behind.find((each) => !existsSync(join(each, ADJUSTMENTS)));
  if (lost && isAdjusted(results)) throw gone(lost, folder);
  return behind.filter((each) => existsSync(each));
}

/** Each folder once, and never `out`. `ids` are all the exercises of the course. */
export function readSources(folders: readonly string[], out: string, ids: string[]): Source[] {
  const distinct = new Map(folders.map((folder) => [realpathSync(folder), folder]));
  distinct.delete(realpathSync(out));
  return [...distinct.values()].map((folder) => {
    const results = readResults(folder);
    const path = join(folder, ADJUSTMENTS);
    if (!existsSync(path) && results?.applied && isAdjusted(results)) throw gone(folder, folder);
    const rows = existsSync(path) ? readAdjustments(path, ids) : [];
    const isShard = results?.shard !== undefined;
    const atHome = results && !isShard ? assignedIds(results) : [];
    const all = results && !results.applied ? [...rows, ...carried(folder, results, rows)] : rows;
    const entries = all.map((row) => ({ ...row, isAway: !atHome.includes(row.exercise) }));
    return { folder, isShard, entries };
  });
}

/** A merge by 0.2.0 kept its parts' adjustments in its results, and not where they came from. */
function carried(folder: string, { students }: ClassResults, rows: readonly Entry[]): Entry[] {
  const directory = new Directory(students);
  const covered = new Set(
    rows.flatMap(({ student, exercise }) => {
      const meant = [...directory.withIdentifier(student), ...directory.withName(student)];
      return meant.map(({ exercises }) => exercises[exercise]);
    }),
  );
  const [path, where] = [ADJUSTMENTS, RESULTS].map((name) => join(folder, name));
  return students.flatMap(({ id, exercises }) =>
    Object.entries(exercises).flatMap(([exercise, result]) =>
      result.adjustment && !covered.has(result)
        ? [{ student: id, exercise, entered: result.adjustment, path, where }]
        : [],
    ),
  );
}

function isAdjusted({ students }: ClassResults): boolean {
  return students.some(({ exercises }) => Object.values(exercises).some((one) => one.adjustment));
}

function gone(lost: string, folder: string): UserError {
  return new UserError(
    `The results in ${folder} have adjustments, and ${join(lost, ADJUSTMENTS)} is gone. ` +
      "Put it back, or make those results again.",
  );
}
