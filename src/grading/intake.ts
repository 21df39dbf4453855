// Reads a class's folder: one subfolder a student, with the answers at any depth.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { globSync } from "tinyglobby";
import { UserError } from "../user-error.js";
import { MAX_ANSWER_BYTES } from "./read-answer.js";

export interface Submission {
  id: string;
  name: string;
  folder: string;
  /** Relative to the folder, with forward slashes. */
  files: string[];
}

export type Found = { file: string } | { status: "missing" | "needs-attention"; reason: string };

const MAX_FOLDER_DEPTH = 20;
const CLUTTER = ["**/node_modules/**", "**/__MACOSX/**"];
const MAY_HOLD_AN_ANSWER = /\.([cm]?[jt]sx?|txt|ipynb|zip|rar|7z|gz|tgz)$/i;

/** `skip` is the folder for the results, which may lie among the students'. */
export function readClass(
  folder: string,
  skip: string,
): { submissions: Submission[]; ignored: string[] } {
  const stats = statSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) {
    const problem = stats ? "is a file" : "does not exist";
    throw new UserError(`${folder} ${problem}. Give a folder with one subfolder a student.`);
  }
  const entries = readdirSync(folder, { withFileTypes: true })
    .filter(
      ({ name }) => !name.startsWith(".") && name !== "__MACOSX" && join(folder, name) !== skip,
    )
    .toSorted((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  const submissions = entries
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => {
      const cwd = join(folder, name);
      // A link could point at the reference answer, or at a classmate's.
      const options = { cwd, ignore: CLUTTER, followSymbolicLinks: false, deep: MAX_FOLDER_DEPTH };
      return { id: name, name, folder: cwd, files: globSync("**", options).toSorted() };
    });
  if (submissions.length === 0) {
    throw new UserError(
      `${folder} has no subfolders. Put each student's files in one of their own.`,
    );
  }
  const ignored = entries.filter((entry) => !entry.isDirectory()).map(({ name }) => name);
  return { submissions, ignored };
}

/** Which of a student's files answers the exercise. A doubt goes to the instructor. */
export function findAnswer(submission: Submission, id: string, allIds: readonly string[]): Found {
  // In a whole copy of the course, only what is under exercises/ is the student's work.
  const own = submission.files.filter((file) => !/(^|\/)solutions\/[^/]+\//.test(file));
  const isNamed = (file: string, name: string): boolean =>
    basename(file).toLowerCase() === `${name}.ts`;
  const named = own.filter((file) => isNamed(file, id));
  if (named.length === 0) {
    const others = submission.files.filter(
      (file) =>
        MAY_HOLD_AN_ANSWER.test(file) &&
        !allIds.some((other) => other !== id && isNamed(file, other)),
    );
    if (others.length === 0) return { status: "missing", reason: `No ${id}.ts was handed in.` };
    const reason = `There is no ${id}.ts, but the answer may be in: ${others.slice(0, 5).join(", ")}.`;
    return { status: "needs-attention", reason };
  }
  const versions = named.map((file) => {
    const path = join(submission.folder, file);
    return statSync(path).size > MAX_ANSWER_BYTES ? file : readFileSync(path, "latin1");
  });
  if (new Set(versions).size === 1) return { file: named[0] };
  return { status: "needs-attention", reason: `These files differ: ${named.join(", ")}.` };
}
