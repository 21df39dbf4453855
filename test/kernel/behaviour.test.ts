import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { sharedKernel } from "../support/kernel.js";
import { backtrack, folderWith } from "../support/project.js";

const cwd = folderWith({
  "thrower.ts": "type Gone = 1;\n\nexport function fail() {\n  throw new Error('own');\n}",
});
const shared = sharedKernel({ cwd });
const { shown } = shared;

describe("output", () => {
  test.each([
    ["2n ** 70n", "1180591620717411303424n"],
    ["new Map([[1, new Set(['a'])]])", "Map(1) { 1 => Set(1) { 'a' } }"],
    ["[[[[[1]]]]]", "[\n  [\n    [ [ [ 1 ] ] ]\n  ]\n]"],
    ["[1, 5, 8, 6, 3, 7, 2, 4]", "[ 1, 5, 8, 6, 3, 7, 2, 4 ]"],
    ["console.log('board', [1, 5, 8, 6, 3, 7, 2, 4])", "board [ 1, 5, 8, 6, 3, 7, 2, 4 ]"],
    ["console.log('%d queens', 8)", "8 queens"],
    ["['a  b', '', '', '', '', '', '']", "[ 'a  b', '', '', '', '', '', '' ]"],
    ["'1'", "'1'"],
    [`import { display } from "tslab"; display.text("stock's display")`, "stock's display"],
  ])("%s", async (cell, expected) => {
    expect(await shown(cell)).toBe(expected);
  });

  test("a flood is cut, keeps its last lines, and leaves the next cell whole", async () => {
    const lines = (await shown("for (let i = 1; i <= 100_000; i++) console.log(i)")).split("\n");
    expect(lines.slice(1999, 2002)).toEqual([
      "2000",
      "[Output cut here: a cell shows at most 2,000 lines or 200,000 characters.]",
      "[The cell printed 100,000 lines in all, ending with:]",
    ]);
    expect([lines.length, lines.at(-1)]).toEqual([2012, "100000"]);
    expect(await shown("console.log('next')")).toBe("next");
  });

  test("so are one endless line, one huge value and too many pictures", async () => {
    const pictures = `import { show } from "backtracking-course";
      for (let i = 0; i < 5000; i++) show({ mark: "bar" })`;
    for (const cell of [
      "console.log('x'.repeat(1e7))",
      "Array(1000).fill('x'.repeat(5000))",
      "throw new Error('x'.repeat(1e7))",
      pictures,
    ]) {
      const text = await shown(cell);
      expect(text).toContain("Output cut here");
      expect(text.length).toBeLessThan(210_000);
    }
  });
});

describe("errors", () => {
  test("a traceback has the learner's lines, across cells, and nothing else", async () => {
    const first = "type Gone = 1;\n\nconst head = (list: any) => list.first.value;";
    const text = await shown(first, "await 0;\n[{}].map(head)");
    expect(text.replaceAll(/In\[\d+\]/g, "In")).toBe(
      [
        "TypeError: Cannot read properties of undefined (reading 'value')",
        "  In, line 3, in head",
        "    const head = (list: any) => list.first.value;",
        "                                           ^",
        "  In, line 2",
        "    [{}].map(head)",
        "         ^",
      ].join("\n"),
    );
  });

  test("an error deep in a search shows the learner's lines on both sides of the library", async () => {
    const text = await shown(
      `import { explore } from "backtracking-course"; let left = 500_000;`,
      `explore({
        choices: (path) => (path.length < 30 ? [0, 1] : []),
        isSolution() { if (--left > 0) return false; throw new Error("mine") },
      })`,
    );
    expect(text).toMatch(/^Error: mine\n {2}In\[\d+\], line 3, in isSolution\n[^]*\], line 1\n/);
  });

  test("the library's typed arrays have their types", async () => {
    const cell = `import { queens } from "backtracking-course";
      const wrong: string = queens(4).state!.start().columns`;
    expect(await shown(cell)).toMatch(/^TypeError: Type 'Uint8Array' is not assignable/);
  });

  test("an error in the learner's own file shows that file's line", async () => {
    expect(await shown(`import { fail } from "./thrower"; fail()`)).toMatch(
      /thrower\.ts, line 4, in fail\n +throw new Error\('own'\);/,
    );
  });

  test("a type error points at the spot, and the cell does not run", async () => {
    const text = await shown("console.log('ran');\nMath.abs('x')");
    expect(text).toMatch(
      /^TypeError: Argument of type 'string'.*\n.*line 2\n {4}Math.abs\('x'\)\n {13}\^\^\^\n/,
    );
  });

  test.each([
    ["Math.abs（8）", /^SyntaxError: Invalid character. Type the plain \( in place of （\n/],
    ["const word = “a”", /^SyntaxError: Invalid character. Type the plain " in place of “\n/],
    ["function open() {", /^SyntaxError: '}' expected.\n.*line 1\n/],
    ["(".repeat(20_000), /^CompilerError/],
    ["throw { code: 1 }", /^Uncaught: { code: 1 }$/],
    ["const notOne: any = 1; notOne()", /^TypeError: notOne is not a function/],
    ["function deep(): number { return 1 + deep() } deep()", /stack overflow[^]*\(repeatedly\)$/],
    [`import { display } from "tslab"; display.raw("a/b", 1n as any)`, /^TypeError.*BigInt/],
    ["await Promise.reject(new RangeError('late'))", /^RangeError: late/],
  ])("case %# is reported, and the variables survive", async (cell, expected) => {
    expect(await shown("const survivor = 1", cell)).toMatch(expected);
    expect(await shown("survivor")).toBe("1");
  });

  test("a failure cancels the cells queued behind it", async () => {
    const cells = ["1", "throw 1", "2", "3"].map((code) => shared.kernel.execute(code));
    const statuses = (await Promise.all(cells)).map(({ reply }) => reply.status);
    expect(statuses).toEqual(["ok", "error", "aborted", "aborted"]);
  });

  test("an error in a timer is reported, and the kernel goes on", async () => {
    const cell =
      "setTimeout(() => { throw new Error('stray') }); await new Promise((r) => setTimeout(r, 50)); 5";
    expect(await shown(cell)).toMatch(/Error: stray[^]*5$/);
  });
});

describe("an interrupt stops the cell for good and keeps the variables", () => {
  let runs = 0;
  const pause = "await new Promise((r) => setTimeout(r, 5))";
  test.each([
    "for (;;) spins++",
    `${pause}; for (;;) spins++`,
    "for (;;) { await 0; spins++ }",
    `for (;;) { ${pause}; spins++ }`,
    `await (async () => { ${pause}; for (;;) spins++ })()`,
    "for (;;) try { for (;;) spins++ } catch {}",
    "for (;;) console.log(spins++)",
    "await new Promise(() => setTimeout(() => { for (;;) spins++ }))",
    "spins++; await new Promise(() => {})",
    `import { explore } from "backtracking-course";
      explore({ choices: (path) => (path.length < 80 ? [0, 1] : []), isSolution: () => ++spins < 0 })`,
    "spins++; /(a+)+$/.test('a'.repeat(99) + 'b')",
    `import { setInterval as ticks } from "node:timers/promises"; for await (const _ of ticks(5)) spins++`,
  ])("%s", async (loop) => {
    const running = shown(
      `let spins = 0; require("fs").writeFileSync(${JSON.stringify(`started ${++runs}`)}, "");\n${loop}`,
    );
    await expect
      .poll(() => existsSync(join(cwd, `started ${runs}`)), { timeout: 30_000 })
      .toBe(true);
    await sleep(200);
    await shared.kernel.interrupt();
    expect(await running).toContain("Interrupted");
    const spins = await shown("spins");
    expect(Number(spins)).toBeGreaterThan(0);
    expect(await shown("await new Promise((r) => setTimeout(r, 50)); spins")).toBe(spins);
  });

  test("and does nothing when no cell is running", async () => {
    await shared.kernel.interrupt();
    expect(await shown("1")).toBe("1");
  });
});

describe("help", () => {
  const ask = async (type: string, text: string) => {
    await shown(`import { findFirst, queens } from "backtracking-course"`);
    const cursor_pos = Array.from(text).indexOf("|");
    return (await shared.kernel.request(type, { code: text.replace("|", ""), cursor_pos })).reply;
  };

  test("Tab completes the library's names and types", async () => {
    expect(await ask("complete_request", "'🐺'; findFirst(queens(4)).sol|")).toMatchObject({
      matches: ["solution"],
      cursor_start: 26,
    });
    const inImport = await ask("complete_request", `import { stepp| } from "backtracking-course"`);
    expect(inImport.matches).toContain("stepper");
  });

  test.each(["quee|ns(4)", "queens(|", "findFirst(queens(4|))"])(
    "Shift-Tab at %s",
    async (text) => {
      const { data } = await ask("inspect_request", text);
      expect(data).toEqual({
        "text/plain": expect.stringMatching(/queens\(n: number\)[^]*The n-queens puzzle/),
      });
    },
  );
});

test("a file that is no connection file is refused plainly", async () => {
  expect(await backtrack(["kernel", "nowhere.json"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/^nowhere.json is not a Jupyter connection file.*\n$/),
  });
});
