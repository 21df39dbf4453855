// Right answers that are easy to wrong: `check`, `grade`, and `check` of the stored text must agree.
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { checkAnswers } from "../../dist/judge/node/run/check-answers.js";
import { readExercise } from "../../dist/course/exercise.js";
import { Autograders } from "../../dist/judge/node/run/run-autograders.js";
import { savedAnswer } from "../../dist/judge/node/saved-answer.js";
import { read } from "../support/handout.js";
import { backtrackHere } from "../support/in-process.js";
import { folderWith, root, workingCopy, writeFiles } from "../support/project.js";

const right = readFileSync(join(root, "solutions/nim/nim.ts"), "utf8");
const withTable = (megabytes: number) =>
  `const table = new Int32Array(${megabytes * 2 ** 18});\n${right}\ntable[0] = analyse.length;`;
const inHelper = right.replace("export function analyse", "export function best");

const CLASS: Record<string, [score: number, files: Record<string, string>]> = {
  "200 MB": [100, { "nim.ts": withTable(200) }],
  "381 MB": [0, { "nim.ts": withTable(381) }],
  default: [100, { "nim.ts": right.replace("export function", "export default function") }],
  unexported: [100, { "nim.ts": right.replaceAll("export ", "") }],
  fenced: [100, { "nim.ts": `\`\`\`typescript\n${right}\`\`\`\n` }],
  helper: [
    100,
    {
      "nim.ts": `import { best } from "./utils";\nexport const analyse = best;`,
      "utils.ts": inHelper,
    },
  ],
  "self-test": [
    100,
    {
      "nim.ts": `import assert from "node:assert"; import fs from "node:fs";\n${right}
        assert.ok(await analyse(JSON.parse(fs.readFileSync(0, "utf8"))));`,
    },
  ],
  borrower: [
    0,
    { "nim.ts": `export { analyse } from "../unexported/nim"; export * from "../default/nim"` },
  ],
};

test("check, grade and the stored text give one score", { timeout: 300_000 }, async () => {
  const download = folderWith();
  for (const [name, [, files]] of Object.entries(CLASS)) writeFiles(join(download, name), files);
  const out = folderWith();
  await backtrackHere(["grade", download, "--out", out, "--exercise", "nim"], { cwd: root });
  const { students } = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
  const autograders = await Autograders.open(root);
  onTestFinished(() => autograders.close());
  const names = Object.keys(CLASS);
  const scoresIn = async (folder: string) => {
    const exercise = readExercise(root, "nim");
    const jobs = names.map((name) => ({ exercise, file: join(folder, name, "nim.ts") }));
    return (await autograders.run(jobs)).map(({ score }) => score);
  };
  const scores = Object.values(CLASS).map(([score]) => score);
  expect(names.map((name) => students.find(({ id }) => id === name).exercises.nim.score)).toEqual(
    scores,
  );
  expect(await scoresIn(download)).toEqual(scores);
  expect(await scoresIn(join(out, "answers"))).toEqual(scores);
});

test("an import reaches the student's own files, and none of the course's", async () => {
  const copy = workingCopy(["exercises", "solutions"]);
  const secret = "export const secret = 1";
  writeFiles(copy, {
    "exercises/futoshiki/lib/own.ts": "// own",
    "exercises/shared.ts": "// shared",
    "outside.ts": secret,
  });
  symlinkSync(
    join(copy, "solutions/futoshiki"),
    join(copy, "exercises/futoshiki/link"),
    "junction",
  );
  const found = async (file: string, ...specifiers: string[]) => {
    writeFiles(copy, { [file]: specifiers.map((each) => `import "${each}";`).join("") });
    const { source } = await savedAnswer(readExercise(copy, "futoshiki"), join(copy, file));
    return [...source.matchAll(/helper file: (\S+)/g)].map(([, path]) => path);
  };
  const closed = [
    "../../solutions/futoshiki/futoshiki",
    "./link/futoshiki.js",
    "./futoshiki.test",
    "./cases.json",
    "./search",
    "../nim/nim",
    "../../outside",
  ];
  expect(
    await found("exercises/futoshiki/futoshiki.ts", "./lib/own", ...closed, "../shared"),
  ).toEqual(["lib/own.ts", "../shared.ts"]);
  expect(
    await found("mine.ts", "./solutions/nim/nim", "./exercises/futoshiki/search", "./outside"),
  ).toEqual(["outside.ts"]);
  expect(await found("solutions/nim/mine.ts", "./nim")).toEqual([]);
});

test("a course in a folder with # and % in its name can be checked", async () => {
  const course = join(folderWith({}, join(root, ".backtrack/tests")), "C# 100% course");
  for (const part of ["exercises/nim", "solutions/nim", "solutions/seed.txt"]) {
    cpSync(join(root, part), join(course, part), { recursive: true });
  }
  const autograders = await Autograders.open(course);
  onTestFinished(() => autograders.close());
  const file = join(course, "solutions/nim/nim.ts");
  const { nim } = await checkAnswers(autograders, [readExercise(course, "nim")], file);
  expect(nim).toMatchObject({ score: 100 });
});

test("a verdict is not kept for a grader whose language has changed", () => {
  const copy = workingCopy(["package.json", "dist", "exercises/nim", "solutions/nim"]);
  const script = `import { readExercise } from "./dist/course/exercise.js";
    import { autograderFingerprint } from "./dist/judge/node/run/fingerprint.js";
    console.log(autograderFingerprint(readExercise(process.cwd(), "nim")))`;
  const fingerprint = (changes: Record<string, string>) => {
    writeFiles(copy, changes);
    const words = ["--input-type=module", "-e", script];
    return execFileSync(process.execPath, words, { cwd: copy, encoding: "utf8" });
  };
  const fingerprints = [
    {},
    { "dist/judge/sandbox/kits/collections.js": "" },
    { "dist/course/code/import-paths.js": `${read(root, "dist/course/code/import-paths.js")};` },
    { "node_modules/core-js/package.json": '{ "version": "0.0.1" }' },
  ].map(fingerprint);
  expect(new Set(fingerprints).size).toBe(4);
  expect(fingerprint({})).toBe(fingerprints[3]);
});
