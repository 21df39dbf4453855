// Opens what the instructor downloaded, and sorts its files by student.
import { statSync } from "node:fs";
import { resolve } from "node:path";
import { UserError } from "../../course/user-error.js";
import { grouped } from "../grouped.js";
import { identifyBlackboardUsers } from "./blackboard.js";
import { listFolder, listZip, type Entry, type Listing } from "./entries.js";
import { fromBlackboard, fromCanvas, fromFolders, fromMoodle, type Origin } from "./layouts.js";

export interface HandedIn {
  entry: Entry;
  origin: Origin;
}

export interface Submission {
  id: string;
  files: HandedIn[];
}

export interface Download {
  submissions: Submission[];
  /** Files that belong to no student. */
  ignored: string[];
  clutter: string[];
  close(): void;
}

const MAX_ENTRIES = 1_000_000;
const byName = new Intl.Collator("en", { numeric: true }).compare;

/** `skip` is the folder for the results, which may lie among the students'. */
export async function openDownload(path: string, skip: string): Promise<Download> {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) throw new UserError(`${path} does not exist. Give a class's folder or zip.`);
  const { entries, close } = stats.isDirectory()
    ? listFolder(resolve(path), resolve(skip))
    : await listClassZip(path);
  entries.sort((a, b) => byName(a.path, b.path));
  const originOf = layoutOf(entries, !stats.isDirectory());
  const files: HandedIn[] = [];
  const download: Download = { submissions: [], ignored: [], clutter: [], close };
  for (const entry of entries) {
    const origin = originOf(entry.path.normalize());
    if (origin && !origin.id.startsWith(".") && !isClutterItself(entry, origin)) {
      files.push({ entry, origin });
    } else {
      download[entry.kind === "clutter" ? "clutter" : "ignored"].push(entry.path);
    }
  }
  await identifyBlackboardUsers(files.filter(({ origin }) => origin.system === "blackboard"));
  download.submissions = byStudent(files, path);
  return download;
}

function listClassZip(path: string): Promise<Listing> {
  return listZip(path, MAX_ENTRIES).catch((error: Error) => {
    throw new UserError(
      `${path} cannot be read as a zip. Is it the submissions, and downloaded in full? (${error.message})`,
    );
  });
}

/** "._name" has the look of a student's file, and "__MACOSX/" of a student's folder. */
function isClutterItself({ kind, path }: Entry, { id, ownPath }: Origin): boolean {
  const isAtTop = ownPath === "" && /^(__MACOSX|node_modules)$/.test(id);
  return kind === "clutter" && (isAtTop || /(^|\/)\._[^/]*$/.test(path));
}

function layoutOf(entries: Entry[], isZip: boolean): (path: string) => Origin | undefined {
  const paths = entries.flatMap(({ kind, path }) => (kind === "file" ? [path.normalize()] : []));
  const wrapper = wrapperOf(paths, isZip);
  const inner = (path: string): string =>
    path.startsWith(wrapper) ? path.slice(wrapper.length) : "";
  // In "li_2027_1_hw.zip" and "wu_2027_2_hw.zip", 2027 is no Canvas user.
  const names = new Map<string, string>();
  const isCanvas = paths
    .flatMap((path) => fromSystem(inner(path)) ?? [])
    .filter(({ system }) => system === "canvas")
    .every(({ id, name }) => (names.get(id) ?? names.set(id, name).get(id)) === name);
  return (path) => {
    const origin = fromSystem(inner(path));
    return origin && (isCanvas || origin.system !== "canvas") ? origin : fromFolders(inner(path));
  };
}

function fromSystem(path: string): Origin | undefined {
  return fromMoodle(path) ?? fromBlackboard(path) ?? fromCanvas(path);
}

/** The folder around the whole class, as when a download is unzipped or a folder is zipped. */
function wrapperOf(paths: readonly string[], isZip: boolean): string {
  const [top] = /^[^/]+\//.exec(paths[0] ?? "") ?? [""];
  if (top === "" || fromSystem(paths[0]) || !paths.every((path) => path.startsWith(top))) return "";
  const inside = paths.map((path) => path.slice(top.length));
  if (inside.some(fromSystem)) return top;
  const students = new Set(inside.flatMap((path) => fromFolders(path)?.id ?? []));
  return isZip && students.size > 1 && !students.has("exercises") ? top : "";
}

function byStudent(files: readonly HandedIn[], path: string): Submission[] {
  const students = grouped(files, ({ origin }) => origin.id);
  if (students.size === 0) {
    throw new UserError(
      `${path} holds no student's work. Give a download from Canvas, Moodle or Blackboard, or ` +
        "one subfolder or zip a student. For one answer, use: check <id> --file <path>",
    );
  }
  if (files.some(({ origin }) => origin.id.includes("\uFFFD"))) {
    throw new UserError(
      `The names in ${path} are not in UTF-8, so the students cannot be told apart. ` +
        "Unzip it on the computer that made it, and grade the folder.",
    );
  }
  return [...students].map(([id, own]) => ({ id, files: own }));
}
