import { stripVTControlCharacters } from "node:util";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import type { Collection, Recording } from "../../../dist/charts/calls/recording.js";
import { snapshotText } from "../../../dist/charts/calls/values.js";
import { recordingOf, run, valueOf } from "./cells.js";

const FIB = "function fib(n: number): number {\n  return n < 2 ? n : fib(n - 1) + fib(n - 2);\n}";

/** Each call, indented under its parent. */
function treeOf({ calls }: Recording): string[] {
  const depthOf = (i?: number): number => (i === undefined ? 0 : 1 + depthOf(calls[i].parent));
  return calls.map(({ name, args, parent, result, ending }) => {
    const call = `${name}(${args.map((arg) => snapshotText(arg)).join(", ")})`;
    return `${" ".repeat(depthOf(parent))}${call} ${ending} ${snapshotText(result)}`;
  });
}

function stepsOf({ steps }: Recording): string[] {
  return steps.map(({ kind, line, variables }) => {
    const shown = variables.map(({ name, value }) => ` ${name}=${snapshotText(value)}`);
    return `${kind} ${line}${shown.join("")}`;
  });
}

describe("calls", () => {
  test("are those of the reader's functions, without the arrow", async () => {
    const recording = await recordingOf("fib(2)", FIB);
    expect(recording.value).toBe(1);
    expect(treeOf(recording)).toEqual([
      "fib(2) returned 1",
      " fib(1) returned 1",
      " fib(0) returned 0",
    ]);
    expect(recording.sources.map(({ text }) => text)).toEqual([FIB]);
  });

  test("include closures that were made before, with what they enclose", async () => {
    const cell = `const counter = (start) => { let count = start; return function next() { return ++count; }; };
      const next = counter(5); next();`;
    expect(stepsOf(await recordingOf("next()", cell))).toEqual([
      "call 1 count=6",
      "line 1 count=6",
      "return 1 count=7",
    ]);
  });

  test("include methods, callbacks and what throws", async () => {
    const cell = `class Box { constructor(public n) {} half() { if (this.n % 2) throw new Error("odd"); return this.n / 2; } }
      const halves = (list) => list.map((n) => { try { return new Box(n).half(); } catch { return 0; } });`;
    expect(treeOf(await recordingOf("halves([1])", cell))).toEqual([
      "halves([1]) returned [0]",
      " map callback(1) returned 0",
      "  new Box(1) returned undefined",
      "  half() threw Error: odd",
    ]);
  });

  test("include the callbacks that the library makes", async () => {
    const cell = `const problem = { choices: (path) => (path.length ? [] : [7]), isSolution: (path) => path.length > 0 };`;
    const recording = await recordingOf("course.findFirst(problem).solution", cell);
    expect(treeOf(recording)).toContain("isSolution([7]) returned true");
  });

  test("keep their parents across yields and awaits", async () => {
    const cell = `const id = (x) => x;
      function* down(n) { if (n) yield* down(n - 1); yield n; }
      function first() { const it = down(1); return id(it.next().value); }
      async function wait(n) { return n && id(await wait(n - 1)); }
      const both = () => Promise.all([wait(1), wait(0)]);`;
    expect(treeOf(await recordingOf("first()", cell)).map((line) => line.split("(")[0])).toEqual([
      "first",
      " down",
      "  down",
      " id",
    ]);
    const recording = await recordingOf("both()");
    expect(recording.value).toEqual([0, 0]);
    expect(treeOf(recording).map((line) => line.split(")")[0])).toEqual([
      "both(",
      " wait(1",
      "  wait(0",
      " wait(0",
      "  id(0",
    ]);
  });

  test("leave out what is stepped over", async () => {
    const cell = `const isOdd = (n) => [n].some((x) => x % 2); function odds(n) { return n && +isOdd(n) + odds(n - 1); }`;
    const recording = await valueOf<Recording>(
      "traceCalls(() => odds(1), { stepOver: [isOdd] })",
      cell,
    );
    expect(treeOf(recording)).toEqual(["odds(1) returned 1", " odds(0) returned 0"]);
  });
});

describe("steps", () => {
  test("have the TypeScript's lines, and the variables that exist by then", async () => {
    const cell = `interface Gone {
        n: number;
      }
      function sum(list: number[]): number {
        let total = offset;
        for (const item of list) {
          total += item;
        }
        return total;
      }
      const offset = 10, unused = 0;`;
    expect(stepsOf(await recordingOf("sum([3])", cell))).toEqual([
      "call 4 list=[3] offset=10",
      "line 5 list=[3] offset=10",
      "line 6 list=[3] total=10 offset=10",
      "loop 6 list=[3] total=10 item=3 offset=10",
      "line 7 list=[3] total=10 item=3 offset=10",
      "line 9 list=[3] total=13 offset=10",
      "return 9 list=[3] total=13 offset=10",
    ]);
  });

  test("share the snapshots of what has not changed, and show what is shared", async () => {
    const cell = `function f(grid) { const row = grid[0]; row[0] = 1; }`;
    const { steps } = await recordingOf("f([[0], [0]])", cell);
    const [before, after] = steps
      .slice(-2)
      .map(({ variables }) => variables.map(({ value }) => value as Collection));
    expect(after[0].items[1]).toBe(before[0].items[1]);
    expect(after[0].items[0]).toBe(after[1]);
    expect([before[1].items, after[1].items, after[1].id]).toEqual([[0], [1], before[1].id]);
  });

  test("run none of the reader's code", async () => {
    const cell = `let ran = 0; const run = () => ++ran;
      const traps = new Proxy({}, { get: () => void run() });
      class Odd extends Map { static get name() { return run(); } get size() { return run(); } values() { return run(); } }
      const loop = []; loop.push(loop);
      const things = [{ get x() { return run(); }, toString: run }, new Proxy([], traps), Proxy.revocable({}, traps).proxy,
        Object.defineProperty([], 0, { get: run }), new Odd([[1, 2]]), loop, new Uint8Array(2), Object.create(new Proxy({}, traps))];
      const f = (x) => 0;`;
    const { calls } = await recordingOf("f(things)", cell);
    expect(await valueOf("ran")).toBe(0);
    expect((calls[0].args[0] as Collection).items.map((item) => snapshotText(item))).toEqual([
      "{x: (getter), toString: function run}",
      "Proxy",
      "Proxy",
      "[(getter)]",
      "{1: 2}",
      "[…]",
      "[0, 0]",
      "{}",
    ]);
  });
});

describe("limits", () => {
  test("a long run is cut, and still gives its value", async () => {
    const { value, steps, cut } = await recordingOf("fib(20)", FIB);
    expect([value, steps.length]).toEqual([6765, 20_000]);
    expect(cut).toBe(
      "The recording was cut at its limit of 20,000 steps. The run went on to its end.",
    );
  });

  test.each([
    ["a loop with no call", "{ for (;;); }", "was stopped"],
    [
      "code that catches everything",
      "{ while (true) try { try { for (;;); } finally { continue; } } catch {} }",
      "was stopped",
    ],
    ["a loop that waits", "(async () => { while (true) await 0; })()", "was stopped"],
    [
      "a recursion",
      "(function down(n) { return down(n + 1); })(0)",
      "1,000 calls inside each other. The run then ended in a stack overflow",
    ],
  ])("%s is ended, and says so", async (_, call, words) => {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { value, cut } = await valueOf<Recording>(
      `await traceCalls(() => ${call}, { maxSteps: 3000 })`,
    );
    expect([value, cut]).toEqual([undefined, expect.stringContaining(words)]);
    expect(warn.mock.calls).toEqual([[cut]]);
    expect((await recordingOf("fib(1)", FIB)).calls).toHaveLength(1);
  });
});

describe("in a cell", () => {
  test("a recording prints briefly", async () => {
    await run(FIB);
    expect((await run("traceCalls(() => fib(10))")).result).toBe(
      "{ value: 55, calls: [177 calls], steps: [531 steps], notes: [] }",
    );
  });

  test("a run that throws has the same traceback, and shows its steps", async () => {
    await run("function down(n) {\n  return n ? down(n - 1) : n.a.b;\n}");
    const [plain, recorded] = [await run("down(2)"), await run("traceCalls(() => down(2))")];
    const own = ({ error }: typeof plain) =>
      error!.traceback.slice(0, 3).map((line) => stripVTControlCharacters(line));
    expect(own(recorded)).toEqual(own(plain));
    expect(own(plain)[1]).toMatch(/line 2, in down\n.*\n {35}\^$/);
    expect(JSON.stringify(recorded.outputs)).toContain("The steps up to the error");
    expect((await run("try { traceCalls(() => down(2)); } catch {}")).outputs).toEqual([]);
  });

  test("a function's text is as it was written, also if it was made in a recording", async () => {
    const cell = "const make = () => (a) => a + 1;";
    const texts = await valueOf("[make, make(), traceCalls(() => make()).value].map(String)", cell);
    expect(texts).toEqual(["() => (a) => a + 1", "(a) => a + 1", "(a) => a + 1"]);
  });

  test.each([
    ["traceCalls(3)", "takes a function"],
    ["traceCalls(() => 1, { maxSteps: 0 })", "from 1 to 200,000"],
    ["traceCalls(() => traceCalls(() => 1))", "one at a time"],
  ])("%s is refused", async (cell, words) => {
    expect((await run(cell)).error!.evalue).toContain(words);
  });
});
