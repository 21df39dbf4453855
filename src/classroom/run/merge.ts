// `backtrack merge`: joins the shards of one run, or the runs of a term, without grading anything.
import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { UserError } from "../../course/user-error.js";
import { selectExercises } from "../../course/exercise.js";
import { Journal } from "../store/journal.js";
import { OutFolder } from "../store/out-folder.js";
import { Publisher, type Published, type Run } from "./publish.js";
import { readResults } from "../store/read-results.js";
import { assignedIds, RESULTS_VERSION, type ClassResults, type StudentResult } from "../results.js";
import { foldersBehind } from "../store/sources.js";
import { isOneAssignment, joinHomeworks, joinShards, type Part } from "../roster/parts.js";
import type { Rules } from "../term/rules.js";
import { Term, type TermOptions } from "./term.js";

export async function mergeResults(
  courseRoot: string,
  folders: readonly string[],
  options: TermOptions,
): Promise<Published> {
  if (folders.some((folder) => resolve(folder) === resolve(options.out))) {
    throw new UserError("--out must not be one of the folders to merge.");
  }
  const parts = folders.map(readPart);
  const areShards = parts.some(({ results }) => results.shard);
  const all = (list: (results: ClassResults) => string[] | undefined): string[] => [
    ...new Set(parts.flatMap(({ results }) => list(results) ?? [])),
  ];
  const ids = all(areShards ? ({ autograders }) => Object.keys(autograders ?? {}) : assignedIds);
  const exercises = selectExercises(courseRoot, ids);
  const assigned = exercises.filter(({ id }) => all(assignedIds).includes(id));
  const assignment = assigned.map(({ id }) => id);

  const publisher = new Publisher(options);
  const behind = parts.flatMap(({ folder, results }) => [
    folder,
    ...foldersBehind(folder, results),
  ]);
  const term = new Term(
    courseRoot,
    options,
    parts.flatMap(({ results }) => results.students),
    behind,
  );
  for (const part of parts) forgetTerms(part, term.course.path);
  const joined = areShards
    ? joinShards(parts)
    : joinHomeworks(parts, exercises, term.gradebook?.shape.rows ?? []);
  checkWorksheet(parts, term);
  const tested: ClassResults = {
    version: RESULTS_VERSION,
    students: term.classOf(joined, isOneAssignment(parts) ? assignment : undefined),
    ignored: all(({ ignored }) => ignored),
    clutter: all(({ clutter }) => clutter),
    assigned: assignment,
    autograders: areShards ? parts[0].results.autograders : undefined,
    isWholeClass: parts.some(({ results }) => results.isWholeClass) || undefined,
  };
  const plan = term.plan(() => assigned);
  const rules = term.rulesFor(tested.students, tested.isWholeClass ? "whole class" : "download");
  checkPickedFiles(tested.students, rules);
  const journal = new Journal(options.out);
  for (const folder of folders) journal.takeOver(new Journal(folder));
  return publisher.publish({
    tested,
    exercises,
    term,
    rules,
    plan,
    answerFile: answersIn(parts),
    isGrading: false,
    notices: parts.flatMap(staleness),
  });
}

function readPart(folder: string): Part {
  const results = readResults(folder);
  if (results) return { folder, results };
  throw new UserError(`${folder} has no results.json. Give the --out of a finished run.`);
}

/** What came from this very course file is read from it again, as it may have changed. */
function forgetTerms({ folder, results }: Part, course: string | undefined): void {
  const paths = results.applied?.course ?? [];
  if (!course || !paths.some((path) => resolve(folder, path) === resolve(course))) return;
  for (const { exercises } of results.students) {
    for (const result of Object.values(exercises)) delete result.terms;
  }
}

/** One homework's worksheet would get the whole term's average. */
function checkWorksheet(parts: readonly Part[], { gradebook }: Term): void {
  const listed = new Set(gradebook?.shape.rows.flatMap(({ keys }) => keys?.moodle ?? []));
  const owner = parts.find(({ results }) =>
    results.students.some(({ keys }) => listed.has(keys?.moodle ?? "")),
  );
  if (!owner || isOneAssignment(parts)) return;
  throw new UserError(
    `${gradebook!.path} is the worksheet of ${owner.folder} alone. For a term, give the file from ` +
      "Moodle's Grades → Export → Plain text.",
  );
}

function staleness({ folder, results: { applied, students } }: Part): string[] {
  if (applied || !students.some(({ keys }) => keys?.moodle)) return [];
  return [
    `${folder} was graded by an earlier release, which read no teams, extensions, overrides or ` +
      "drafts from Moodle. Its scores are as they were; grade it again to correct them.",
  ];
}

function checkPickedFiles(students: readonly StudentResult[], rules: Rules): void {
  for (const { id, name, exercises } of students) {
    for (const [exercise, { adjustment }] of Object.entries(exercises)) {
      if (rules.adjustment(id, exercise)?.file === adjustment?.file) continue;
      throw new UserError(
        `The adjustments now pick another file of ${name}'s for ${exercise}, and a merge cannot ` +
          "grade it. Run `grade` on the download, with the folder that has the row as --out: it " +
          "grades only what has changed.",
      );
    }
  }
}

function answersIn(parts: readonly Part[]): Run["answerFile"] {
  const paths = new Map<string | undefined, string>();
  for (const { folder, results } of parts) {
    const out = new OutFolder(folder, results.students);
    for (const { id, exercises } of results.students) {
      for (const [exercise, { file, handIn }] of Object.entries(exercises)) {
        const path = join(folder, out.answer(id, exercise));
        if (file !== undefined && existsSync(path)) paths.set(handIn?.digest, path);
      }
    }
  }
  return (work) => paths.get(work);
}
