import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { backtrackHere } from "./in-process.js";
import { workingCopy, writeFiles } from "./project.js";

export const read = (...path: string[]) => readFileSync(join(...path), "utf8");

export const listing = (copy: string) =>
  ["notebooks", "exercises"].flatMap((part) => {
    return readdirSync(copy).includes(part) ? readdirSync(join(copy, part)) : [];
  });

/** Runs a command that must succeed, and gives all that it printed. */
export async function run(cwd: string, ...args: string[]) {
  const { code, stdout, stderr } = await backtrackHere(args, { cwd });
  expect(code, stdout + stderr).toBe(0);
  return stdout + stderr;
}

export function editFile(path: string, edit: (text: string) => string) {
  writeFileSync(path, edit(read(path)));
}

export function editNotebook(path: string, edit: (cells: Record<string, unknown>[]) => void) {
  const notebook = JSON.parse(read(path));
  edit(notebook.cells);
  writeFileSync(path, JSON.stringify(notebook));
}

export function instructorsCopy(parts: string[] = []) {
  const cwd = workingCopy(["solutions/seed.txt", ...parts]);
  writeFiles(cwd, { ".course-files.json": '{ "version": 1, "release": {}, "files": {} }' });
  return cwd;
}

/** The same, with a draft of their own for lecture 01. */
export async function copyWithDraft(id: string, parts: string[] = []) {
  const cwd = instructorsCopy(parts);
  await run(cwd, "new", id);
  editNotebook(join(cwd, `exercises/${id}/${id}.ipynb`), (cells) => {
    cells[0].source = "# A task of my own";
  });
  return cwd;
}
