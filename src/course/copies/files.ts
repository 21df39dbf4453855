import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";

/** Contents by path. Paths have forward slashes. */
export type Files = Map<string, Buffer>;

export function readFiles(root: string, paths: readonly string[]): Files {
  return new Map(paths.toSorted().map((path) => [path, readFileSync(join(root, path))]));
}

/** Passes over dot files, such as Jupyter's checkpoints, unless a pattern spells out the dot. */
export function filesMatching(root: string, patterns: readonly string[]): Files {
  return readFiles(root, globSync(patterns, { cwd: root }));
}

/** The same files by their full paths, ready to be written. */
export function placedIn(folder: string, files: Files): Files {
  return new Map([...files].map(([name, bytes]) => [join(folder, name), bytes]));
}

export function jsonFile(value: object, indent = 2): Buffer {
  return Buffer.from(`${JSON.stringify(value, null, indent)}\n`);
}
