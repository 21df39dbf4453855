import { execFile } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

export const root = join(import.meta.dirname, "../..");
export const command = join(root, "bin/backtrack.js");

const scratch: string[] = [];
afterAll(() => {
  for (const folder of scratch) rmSync(folder, { recursive: true, force: true });
});

export function writeFiles(folder: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

/** A folder with these files, removed when the test file ends. */
export function folderWith(files: Record<string, string | Buffer> = {}, parent = tmpdir()) {
  mkdirSync(parent, { recursive: true });
  const folder = mkdtempSync(join(parent, "backtrack 测试 "));
  scratch.push(folder);
  writeFiles(folder, files);
  return folder;
}

/** A copy of the course to edit. It lies inside the project, and so finds its packages. */
export function workingCopy(parts = ["notebooks", "exercises", "solutions"]) {
  const folder = folderWith({}, join(root, ".backtrack", "tests"));
  for (const part of parts) cpSync(join(root, part), join(folder, part), { recursive: true });
  return folder;
}

export function backtrack(args: string[], { cwd = root, env = process.env, input = "" } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    const options = { cwd, env, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, [command, ...args], options, (_, stdout, stderr) =>
      resolve({ code: child.exitCode!, stdout, stderr }),
    );
    child.stdin!.on("error", () => {}).end(input);
  });
}
