import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { unwritable } from "./write-file.js";

/** Windows keeps no mark of what is executable, so the first line has to tell. */
export function isScript(data: string | Buffer): boolean {
  return String(data.slice(0, 2)) === "#!";
}

export function draftOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.part`);
}

/**
 * Writes several files, by path, so that a full disk changes none of them: all are written under
 * other names first, and are then renamed in order. A rerun writes over what a killed run left.
 */
export function writeTogether(files: ReadonlyMap<string, string | Buffer>): void {
  const [drafts, folders]: string[][] = [[], []];
  let at = "";
  try {
    for (const [path, data] of files) {
      at = path;
      const made = mkdirSync(dirname(path), { recursive: true });
      if (made) folders.push(made);
      drafts.push(draftOf(path));
      writeFileSync(draftOf(path), data, { mode: isScript(data) ? 0o755 : undefined });
    }
    folders.length = 0;
    for (const path of files.keys()) {
      at = path;
      renameSync(draftOf(path), path);
    }
  } catch (error) {
    for (const path of [...drafts, ...folders]) rmSync(path, { recursive: true, force: true });
    throw unwritable(at, error);
  }
}
