// A copy as `init` makes it, in a folder with an awkward name.
import { copyFileSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { succeed } from "../support/npm.js";
import { backtrack, folderWith, root } from "../support/project.js";

const copy = join(folderWith(), "C# course 100%");
beforeAll(async () => void (await backtrack(["init", copy, "--instructor"])));

test("plain vitest runs a homework's public tests", async () => {
  mkdirSync(join(copy, "node_modules"));
  symlinkSync(root, join(copy, "node_modules/backtracking-course"), "junction");
  copyFileSync(join(root, "solutions/nim/nim.ts"), join(copy, "exercises/nim/nim.ts"));
  const vitest = [join(root, "node_modules/vitest/vitest.mjs"), "run", "exercises/nim"];
  expect(await succeed(copy, process.execPath, ...vitest)).toContain("5 passed");
});

test("the workflow that starts the course stays in its repository", () => {
  expect(existsSync(join(root, ".github/workflows/start.yml"))).toBe(true);
  expect(readdirSync(join(copy, ".github/workflows"))).toEqual(["grade.yml", "pages.yml"]);
});
