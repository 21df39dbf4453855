import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Comparer } from "../../dist/grading/similarity.js";
import { root } from "../support/project.js";

const read = (path: string) => readFileSync(join(root, path), "utf8");
const disguised = (source: string) =>
  `// All my own work\nconst spare = [1, 2, 3];\n${source}`
    .replaceAll(/\b(best|known|position)\b/g, "my_$1")
    .replaceAll("const ", "let ")
    .replaceAll(/;$/gm, "\n");
const pairs = (comparer: Comparer, answers: string[]) =>
  comparer.matches(answers).map(({ first, second }) => [first, second]);

test.each(readdirSync(join(root, "exercises")))("%s: a copy is found, and nothing else", (id) => {
  const [starter, one, another] = [
    `exercises/${id}/${id}.ts`,
    `solutions/${id}/${id}.ts`,
    `solutions/${id}/alternative.ts`,
  ].map(read);
  const answers = [starter, one, `${starter}\nlet x;`, another, disguised(another), "", ""];
  expect(pairs(new Comparer([starter]), answers)).toEqual([[3, 4]]);
});

test("a pair is found in a crowd that shares one other answer, and so is all of the crowd", () => {
  const [common, rare] = ["nim", "alternative"].map((name) => read(`solutions/nim/${name}.ts`));
  const crowd = Array.from({ length: 100 }, (_, i) => `${common}let x = ${"-".repeat(i)}1;`);
  const found = pairs(new Comparer([]), [...crowd, rare, disguised(rare)]);
  expect(found).toHaveLength(100);
  expect(found.at(-1)).toEqual([100, 101]);
});

test("the lines in common are marked, and the starter's are not", () => {
  const [starter, answer] = ["exercises", "solutions"].map((at) => read(`${at}/nim/nim.ts`));
  const marked = new Comparer([starter]).sharedLines(answer, disguised(answer));
  const isMarked = (text: string) =>
    marked.has(answer.slice(0, answer.indexOf(text)).split("\n").length);
  expect(["known.set(key", "piles: number[]"].map(isMarked)).toEqual([true, false]);
});
