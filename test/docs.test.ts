import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sharedKernel } from "./support/kernel.js";
import { root } from "./support/project.js";

const page = readFileSync(join(root, "docs/library.md"), "utf8");
const examples = [...page.matchAll(/^```ts\n([^]*?)^```/gm)].map(([, code]) => code);
const { shown } = sharedKernel({ cwd: root });

test.each(examples)("library example %# gives the value that it shows", async (code) => {
  expect(await shown(code)).toBe(/\/\/ → (.*)\n$/.exec(code)![1]);
});

test("every function that the reference names exists", async () => {
  const library = await import("../dist/index.js");
  const named = [...page.matchAll(/^\| `(\w+)\(|`(check[A-Z]\w+|\w+View|read[A-Z]\w+)`/gm)];
  expect(named.length).toBeGreaterThan(30);
  expect(named.map(([, a, b]) => a ?? b).filter((name) => !(name in library))).toEqual([]);
});

test("a limit is an error in the cell, and the variables are kept", async () => {
  const start = 'import { range } from "backtracking-course"; const kept = 7;';
  expect(await shown(start, "range(1, Infinity)")).toContain("is too long");
  expect(await shown("kept")).toBe("7");
});
