import { mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import type { ClassResults } from "../../../dist/classroom/results.js";
import { backtrack, folderWith, root, workingCopy } from "../../support/project.js";

const reference = join(root, "solutions/werewolf/werewolf.ts");
const right = readFileSync(reference, "utf8");
const starter = readFileSync(join(root, "exercises/werewolf/werewolf.ts"), "utf8");

const folder = folderWith({
  "plain/werewolf.ts": right,
  "王小明/hw/8/Werewolf.TS": `\uFEFF${right.replaceAll("\n", "\r\n")}`,
  "utf-16/werewolf.ts": Buffer.from(`\uFEFF${right}`, "utf16le"),
  "twice/a/werewolf.ts": right,
  "twice/b/werewolf.ts": right,
  "twice/__MACOSX/werewolf.ts": "junk",
  "whole course/exercises/werewolf/werewolf.ts": starter,
  "whole course/solutions/werewolf/werewolf.ts": right,
  "whole course/node_modules/x/werewolf.ts": right,
  "differing/old/werewolf.ts": `${starter}const tried = true;`,
  "differing/new/werewolf.ts": right,
  "renamed/hw8.ts": right,
  "huge/werewolf.ts": right.padEnd(1_000_001),
  "nothing/photo.jpg": "",
  "=1+1 <b>/werewolf.ts":
    "export function solve() { throw new Error('<script>alert(1)</script>') }",
  "stray.ts": right,
});
const out = join(folder, "graded");
const read = (name: string) => readFileSync(join(out, name), "utf8");
let results: ClassResults;
let run: Awaited<ReturnType<typeof backtrack>>;

beforeAll(async () => {
  mkdirSync(out);
  mkdirSync(join(folder, "link"));
  symlinkSync(reference, join(folder, "link/werewolf.ts"));
  run = await backtrack(["grade", folder, "--out", out, "--exercise", "werewolf"]);
  results = JSON.parse(read("results.json"));
});

test("each student gets the right standing, and a doubt is never a zero", () => {
  const standings = results.students.map(({ id, exercises: { werewolf } }) => [
    id,
    [werewolf.status, werewolf.score],
  ]);
  expect(Object.fromEntries(standings)).toEqual({
    plain: ["graded", 100],
    王小明: ["graded", 100],
    "utf-16": ["graded", 100],
    twice: ["graded", 100],
    "whole course": ["graded", 0],
    "=1+1 <b>": ["graded", 0],
    differing: ["needs-attention", null],
    renamed: ["graded", 100],
    huge: ["needs-attention", null],
    nothing: ["missing", 0],
    link: ["needs-attention", null],
  });
  expect(results).toMatchObject({ version: 1, ignored: ["stray.ts"] });
  expect(run.code).toBe(0);
  expect(run.stderr).toMatch(/Needs attention: differing, werewolf.*new.werewolf\.ts/);
});

test("names and messages stay text in the sheet and the pages", () => {
  expect(read("grades.csv").split("\n")).toEqual(
    expect.arrayContaining([
      "\uFEFFid,name,werewolf,total,notes",
      `"'=1+1 <b>","'=1+1 <b>",0,0,`,
      "huge,huge,,,werewolf: needs-attention",
      "王小明,王小明,100,100,",
    ]),
  );
  const [page] = readdirSync(join(out, "feedback")).filter((name) => name.startsWith("="));
  expect(page).toMatch(/^=1\+1 _b_-\w{8}\.html$/);
  const pages = read("report.html") + read(`feedback/${page}`);
  expect(pages).toContain("&lt;script>alert(1)");
  expect(pages).not.toMatch(/<script|1 <b>/);
});

test("a copy without the hidden tests refuses to grade", async () => {
  const cwd = workingCopy(["exercises"]);
  expect(await backtrack(["grade", folder, "--out", out], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("needs the hidden tests"),
  });
});
