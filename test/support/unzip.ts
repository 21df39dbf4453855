// Reads a zip with the system's `unzip`, which shares no code with what wrote it.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { folderWith } from "./project.js";

/** The text of each file, by its path. */
export function unzipped(zip: string): Record<string, string> {
  const cwd = folderWith();
  execFileSync("unzip", ["-q", zip], { cwd, env: { ...process.env, LC_ALL: "C.UTF-8" } });
  const paths = globSync("**", { cwd, dot: true }).toSorted();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(cwd, path), "utf8")]));
}
