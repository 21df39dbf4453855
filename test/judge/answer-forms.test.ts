// The ways in which a right answer may be written down. None may cost anything.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { filesOf } from "../../dist/judge/answer-files.js";
import { withHelpers } from "../../dist/judge/node/with-helpers.js";
import { readExercise } from "../../dist/course/exercise.js";
import { root } from "../support/project.js";
import { outcomeOf, sandboxFor } from "../support/sandbox.js";

const nim = readExercise(root, "nim");
const joined = (text: string, helpers: Record<string, string> = {}) =>
  withHelpers(nim, text, async (paths) => {
    const path = paths.find((each) => each in helpers);
    return path === undefined ? undefined : { path, text: helpers[path] };
  });
const run = async (text: string, helpers?: Record<string, string>) =>
  outcomeOf(await joined(text, helpers), { id: "nim" });
const fence = "```";

test.each([
  "function f() { return 7 }",
  "const f = (): number => 7",
  "export default function f() { return 7 }",
  "export default function () { return 7 }",
  "export default () => 7",
  "function mine() { return 7 } export default mine",
  "export default { seven: 7, f() { return this.seven } }",
  "const g = () => 7, f = () => 0; export { g as f }",
  "export const { f } = { f: () => 7 }",
  "exports.f = () => 7",
  "module.exports = { f: () => 7 }",
  "module.exports = function () { return 7 }",
  "export = { f: () => 7 }",
  "const f = () => 7; if (typeof module !== 'undefined') module.exports = { f }",
  "#!/usr/bin/env node\nexport const f = () => 7",
  `${fence}ts\nexport const f = () => 7\n${fence}\n`,
  `${fence}\nconst f = () => 7\n${fence}`,
  "~~~typescript\nconst f = () => 7\n~~~",
  `Here's mine:\n\n${fence}ts\nconst f = () => 7\n${fence}\nIt prints:\n${fence}\n7!\n${fence}`,
  `const f = () => 7\n${fence}`,
  `/*\n${fence}ts\nf()\n${fence}\n*/\nexport const f = () => 7`,
])("exporting: %j", async (source) => {
  expect(await run(source)).toMatchObject({ value: 7 });
});

test.each([
  `import assert from "node:assert"; assert.strictEqual(f(), 8)`,
  `import { equal } from "assert/strict"; equal(1, 2)`,
  `const assert = require("assert"); assert(false)`,
  `import test from "node:test"; test("f", () => f())`,
  `import { expect, it } from "vitest"; it("works", () => expect(f()).toBe(7))`,
  `import { check } from "backtracking-course"; await check("nim")`,
  "console.log(await Promise.resolve(f()))",
  "await new Promise((resolve) => setTimeout(resolve, 60_000))",
  `import fs from "fs"; const input = fs.readFileSync(0, "utf8"), [n] = input.split(" "); f(n)`,
  `const input = require("fs").readFileSync("/dev/stdin"); let at = 0; const next = () => input[at++]; next()`,
  `import * as readline from "node:readline"; const lines = [];
    for await (const line of readline.createInterface({ input: process.stdin })) lines.push(line)`,
  `const text = await new Promise((done) => process.stdin.on("data", done))`,
  `import { createRequire } from "module"; const require = createRequire(import.meta.url)`,
  "if (require.main === module || import.meta.main) process.exit(f())",
  `async function main() { throw new Error("no") } main()`,
  `throw new Error("a test failed")`,
  "export const result = f().no.such",
  "for (;;) f()",
  "const main = () => { for (;;) f() }; main()",
  "f(); f()",
  "console.log(f(), calls, `${calls} calls`)",
])("a self-test: %s", async (selfTest) => {
  const answer = `let calls = 0; const six = 6; export function f(input?) { return six + ++calls }`;
  expect(await run(`${answer}\n${selfTest}`)).toMatchObject({ value: 7 });
  expect(await run(`${selfTest}\n${answer}`)).toMatchObject({ value: 7 });
});

test.each([
  "const table = []; for (let i = 0; i < 8; i++) table[i] = i; export const f = () => table[7]",
  "const t = []; function fill() { t.push(7) } fill(); export const f = () => t[0]",
  "const t = [6]; export const f = (n = 1) => t[n] ?? t[0] + 1; t[1] = f(); t[0] = 0",
  "const t = [[0]], row = t[0]; const set = (r) => (r[0] = 7); set(row); const f = () => t[0][0]",
  "const all = [], a = []; const put = (to, x) => to.push(x); put(all, a); put(a, 7); const f = () => all[0][0]",
  "let f = () => 6; const more = (g) => () => g() + 1; f = more(f); export { f }",
  "function add() { Array.prototype.seven = 7 } add(); export const f = () => [].seven",
  "function add() { Math.seven = 7 } add(); export const f = () => Math.seven",
  "function add() { Object.assign(Math, { seven: 7 }) } add(); export const f = () => Math.seven",
  "const g = () => g.n; function init() { g.n = 7 } init(); export const f = () => g()",
  "const set = ((n) => (m = n) => (n = m))(0); set(7); export const f = () => set()",
  "class A { static n = 0; static set() { this.n = 7 } } A.set(); export const f = () => A.n",
  "let n; const set = () => (n = 7); class A { static x = set() } export const f = () => n",
  "const one = () => 7, n = one(); class A { static x = n } export const f = () => 7",
  "const n = await Promise.resolve(7); export const f = () => n",
  "const id = (n) => n; if (id(1)) { var n = id(7) } export const f = () => n",
  "enum E { A = 7 } namespace N { export const a = E.A } export const f = () => N.a",
  `import assert from "node:assert"; export function f() { assert.deepEqual([1], [1]); return 7 }`,
])("what prepares the function does run: %s", async (source) => {
  expect(await run(source)).toMatchObject({ value: 7 });
});

test("so does a chain of declarations as long as an answer may be", async () => {
  const chain = Array.from({ length: 16_000 }, (_, i) => `const a${i + 1} = a${i};`).join("");
  const source = `const a0 = []; ${chain} a16000.push(7); export const f = () => a0[0]`;
  expect(await run(source)).toMatchObject({ value: 7 });
});

test("an error in what the function needs is told, with its line", async () => {
  expect(await run("const a = 1,\n  table = biuld();\nexport const f = () => table")).toMatchObject(
    {
      verdict: "runtime-error",
      where: { line: 2 },
    },
  );
  const sandbox = sandboxFor("const t = [];\nt.puhs(1);\nexport const f = () => t");
  await sandbox.call("f", []);
  expect(await sandbox.printedBy("f", [], 100)).toBe(
    "[A top-level statement stopped early, at line 2. TypeError: t.puhs is not a function]\n",
  );
  const failing = `import assert from "assert";\nexport function f() {\n  assert(false, "no");\n}`;
  expect(await run(failing)).toMatchObject({ message: "AssertionError: no", where: { line: 3 } });
});

describe("helper files", () => {
  test.each<[string, Record<string, string>]>([
    [
      `import { n } from "./utils"; export const f = () => ({ n }).n`,
      { "utils.ts": "export const n = 7" },
    ],
    [
      `import n from "./lib/a.js"; export const f = n`,
      { "lib/a.ts": `export { g as default } from "../b"`, "b.js": "exports.g = () => 7" },
    ],
    [`export * from "./lib"`, { "lib/index.ts": "export const f = () => 7; throw 1" }],
    [`const { n } = require("./u"); exports.f = () => n`, { "u.cjs": "module.exports = { n: 7 }" }],
    [
      `import { n, set } from "./u"; set(); export const f = () => n`,
      { "u.ts": "export let n = 0; export const set = () => (n = 7)" },
    ],
    [
      `import * as u from "./u"; export const n = 7, f = () => u.g()`,
      { "u.ts": `import { n } from "./nim"; await 0; export const g = () => n` },
    ],
    [
      `import "./u"; export const f = () => Math.n`,
      { "u.ts": "const set = () => (Math.n = 7); set()" },
    ],
    [
      `const { n } = await import("./u"); export const f = () => n`,
      { "u.ts": `${fence}ts\nexport const n = 7\n${fence}` },
    ],
  ])("%s", async (source, helpers) => {
    expect(await run(source, helpers)).toMatchObject({ value: 7 });
  });

  test.each([
    ["runtime-error", "export function g() {\n  return null.x;\n}", "return null.x;"],
    ["compile-error", "export function g() {\n  return );\n}", "return );"],
  ])("a %s names the helper and its line", async (verdict, helper, text) => {
    const source = `import { g } from "./utils";\nexport const f = () => g()`;
    expect(await run(source, { "utils.ts": helper })).toMatchObject({
      verdict,
      where: { file: "utils.ts", line: 2, text },
    });
    const inAnswer = await run(`${source}.y`, { "utils.ts": "export function g() {\n}" });
    expect(inAnswer.where).toEqual({ line: 2, text: "export const f = () => g().y" });
  });

  test("the joined text splits into the same files, and is complete", async () => {
    const text = fc.string({ unit: fc.constantFrom("a", "\n", "// =", " ") });
    await fc.assert(
      fc.asyncProperty(text, text, text, async (own, a, b) => {
        const main = `import "./a"; import "./gone"; import "./b";${own}`;
        const source = await joined(main, { "a.ts": a, "b.ts": b });
        expect(filesOf(source)).toEqual([
          { text: main },
          { path: "a.ts", text: a },
          { path: "b.ts", text: b },
        ]);
        expect(await joined(source, { "gone.ts": "" })).toBe(source);
      }),
      { numRuns: 20 },
    );
  });
});
