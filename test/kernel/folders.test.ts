import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { sharedKernel } from "../support/kernel.js";
import { folderWith } from "../support/project.js";

const name = process.platform === "win32" ? "C# 100% %41 (1)" : "C# 100% %41 why? [*] (1)";
const files = {
  "mine.ts": `import { part } from "./part";\nexport const whole: number = part + 1;`,
  "part.ts": "export const part: number = 1;",
  "old.cjs": `module.exports = require("./data.json").n;`,
  "data.json": '{ "n": 5 }',
  "thrower.ts": "export const a: number = 1;\nthrow new Error('own');",
  "node_modules/near/index.js": "module.exports = 7;",
};
const cwd = join(
  folderWith(Object.fromEntries(Object.entries(files).map(([to, text]) => [join(name, to), text]))),
  name,
);

describe(`in the folder "${name}", a cell imports, with no warning,`, () => {
  const { shown } = sharedKernel({ cwd });

  test.each([
    // Node prints a warning on the next turn of its loop.
    [`import { whole } from "./mine"; await new Promise((r) => setTimeout(r, 50)); whole`, "2"],
    [`import old from "./old.cjs"; old`, "5"],
    [`import data from "./data.json"; data.n`, "5"],
    [`import near from "near"; [near, require("near")]`, "[ 7, 7 ]"],
    [`import { range } from "backtracking-course"; range(1, 2)`, "[ 1, 2 ]"],
  ])("%s", async (cell, expected) => {
    expect(await shown(cell)).toBe(expected);
  });

  test("a file that throws, and shows its line", async () => {
    expect(await shown(`import "./thrower"`)).toMatch(/^Error: own\n {2}thrower\.ts, line 2\n/);
  });
});
