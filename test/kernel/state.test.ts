import { execFileSync } from "node:child_process";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { outputText } from "../../dist/course/ipynb.js";
import { Random, range } from "../../src/search/index.js";
import { sharedKernel } from "../support/kernel.js";
import { folderWith, writeFiles } from "../support/project.js";
import { HELPER_MODULE, randomProgram } from "./random-programs.js";

const cwd = folderWith();
const shared = sharedKernel({ cwd });
const { shown } = shared;

test.each(range(1, Number(process.env.PROGRAMS ?? 40)))(
  "random program %i prints in cells what it prints in Node",
  async (seed) => {
    const { cells, script } = randomProgram(new Random(seed));
    // A helper of its own for each program, as Node starts each with a fresh one.
    const own = (code: string) => code.replaceAll("helper.mjs", `helper${seed}.mjs`);
    const { code } = transformSync(own(script), { loader: "ts", keepNames: true });
    writeFiles(cwd, { [own("helper.mjs")]: HELPER_MODULE, "script.mjs": code });
    const expected = execFileSync(process.execPath, ["script.mjs"], { cwd, encoding: "utf8" });
    let printed = "";
    for (const cell of cells) {
      const { outputs } = await shared.kernel.execute(own(cell));
      printed += outputText(outputs.filter((output) => output.output_type !== "execute_result"));
    }
    expect(printed, cells.join("\n---\n")).toBe(expected);
  },
);

test("redefining a recursive function reaches its own recursive calls", async () => {
  const fib =
    "function fib(n: number): number { calls++; return n < 2 ? n : fib(n - 1) + fib(n - 2) }";
  const memo = `const slow = fib, known = new Map<number, number>();`;
  const quick = `function fib(n: number): number {
    if (!known.has(n)) known.set(n, slow(n));
    return known.get(n)!;
  }`;
  expect(await shown("let calls = 0", fib, memo, quick, "[fib(30), calls]")).toBe("[ 832040, 31 ]");
});

test("a name may come back as another kind of thing", async () => {
  const kinds = [
    ["const thing = 1", "1"],
    ["function thing() {}", "[Function: thing]"],
    ["class thing {}", "[class thing]"],
    ["enum thing { A }", "{ '0': 'A', A: 0 }"],
    ["enum thing { B }", "{ '0': 'B', B: 0 }"],
    [`import { sep as thing } from "node:path/posix"`, "'/'"],
    ["let thing", "undefined"],
  ];
  for (const [declaration, value] of kinds) {
    expect(await shown(declaration, "[thing]")).toBe(`[ ${value} ]`);
  }
});

test("a learner's names do not reach the library", async () => {
  const cells = [
    "const Uint8Array = 0, Array = 0",
    `import { explore, queens } from "backtracking-course"; explore(queens(6)).stats.solutions`,
  ];
  expect(await shown(...cells)).toBe("4");
});

test("a failed cell keeps what it had done, and no more", async () => {
  await shown("const before = 1; JSON.parse('{'); const after = 2");
  expect(await shown("before")).toBe("1");
  expect(await shown("after")).toContain("after is not defined: the line that gives it a value");
});

test("plain JavaScript, pasted exports and awkward types all run", async () => {
  const cells = [
    "export function add(x, y) { return x + y }\nexport const list = []; let best = null",
    "const Hidden = class { private x = 1; get() { return this.x } }",
    "list.push(add(1, 2)); best = new Hidden().get()",
    "{ list, best }",
  ];
  expect(await shown(...cells)).toBe("{ list: [ 3 ], best: 1 }");
});

test("a promise is shown, not awaited", async () => {
  expect(await shown("new Promise(() => {})")).toMatch(/^Promise \{\s+<pending>/);
});

test("a file that was missing is found once it is made", async () => {
  const cell = `import { late } from "./late"; late`;
  expect(await shown(cell)).toContain("Cannot find module");
  writeFiles(cwd, { "late.ts": "export const late = 1;" });
  expect(await shown(cell)).toBe("1");
});

test("edits to an imported file, or to what it imports, are seen with no restart", async () => {
  writeFiles(cwd, {
    "mine.ts": `import { part } from "./part.js"; export const whole = (): number => part + 1;`,
    "part.ts": "export const part: number = 1;",
  });
  expect(await shown(`import { whole } from "./mine"; whole()`)).toBe("2");
  writeFiles(cwd, { "part.ts": "export const part: number = 10;" });
  expect(await shown("whole()")).toBe("11");
  writeFiles(cwd, { "part.ts": "export const part = ;" });
  expect(await shown("1")).toBe("1");
  expect(await shown("whole()")).toContain("part.ts");
  writeFiles(cwd, { "part.ts": "export const part = 100, more = 5;" });
  expect(await shown(`import { more } from "./part"; whole() + more`)).toBe("106");
});
