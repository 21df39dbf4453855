import { runInNewContext } from "node:vm";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Needs } from "../../src/cells/needs/needs.js";
import { RunLog } from "../../src/cells/needs/run-log.js";
import { usageOf } from "../../src/cells/needs/usage.js";

const needsOf = (sources: string[]) => new Needs(sources.map(usageOf));

test.each([
  ["a name", ["const a = 1", "const b = 2", "a"], [0]],
  ["a name in a function", ["const a = 1", "const f = () => a", "slow()", "f()"], [0, 1]],
  ["the latest declaration", ["const a = 1", "const a = 2", "a"], [1]],
  [
    "a function declared again",
    ["function g() {}", "const f = () => g()", "function g() {}", "f()"],
    [0, 1, 2],
  ],
  ["an assignment", ["let n = 0", "n++", "n"], [0, 1]],
  ["a method", ["const list = [1]", "list.push(2)", "list"], [0, 1]],
  ["a change in a function", ["let n = 0; function f() { n++ }", "f()", "n"], [0, 1]],
  ["a function that is not called", ["let n = 0", "function f() { n++ }", "n"], [0]],
  ["an argument", ["const list = [1]", "fill(list)", "list"], [0, 1]],
  ["a row as an argument", ["const grid = [[1]]", "fill(grid[0])", "grid"], [0, 1]],
  ["a second name", ["const a = []", "const b = a", "b.push(1)", "a"], [0, 1, 2]],
  ["a closure", ["const next = counter()", "next()", "next()"], [0, 1]],
  ["a static field", ["class C { static n = 0 }", "new C()", "C.n"], [0, 1]],
  ["a function's property", ["function f() {}", "f.memo = 1", "f.memo"], [0, 1]],
  ["a pattern", ["const p = { x: 1 }", "({ x: p.x } = q)", "p"], [0, 1]],
  ["a built-in", ["Array.prototype.sum = () => 0", "[].sum()"], [0]],
  ["a shared import", ['import { f } from "p"', "f(15)", "f(4)"], [0]],
  ["a shared function", ["function f(n) { return n }", "f(15)", "f(4)"], [0]],
  ["a shared number", ["let n = 2 * 8", "slow(n)", "n"], [0]],
  ["shared text", ["const texts = { a: 'x' }", "slow(texts.a)", "texts"], [0]],
  ["a shared list", ["const ns = [1]", "ns.map(slow)", "for (const n of ns) slow(n)", "ns"], [0]],
  ["a value that is only shown", ["const a = f()", "console.log(a, `${a}`); a", "a"], [0]],
])("%s", (_, sources, expected) => {
  expect(needsOf(sources).of(sources.length - 1)).toEqual(expected);
});

/** The value of the last cell. */
function valueOf(cells: string[]) {
  return JSON.stringify(runInNewContext(cells.join(";\n")));
}

test("a cell gives the same after only what it needs, as after every cell above", () => {
  const list = fc.constantFrom("a", "b", "c", "grid[0]", "grid[1]", "box.list", "get()");
  const name = fc.constantFrom("a", "b", "c");
  const statement = fc
    .tuple(list, list, name)
    .chain(([x, y, v]) =>
      fc.constantFrom(
        `${x}.push(n)`,
        `${x}[0] += ${y}.length`,
        `grow(${x})`,
        `${v} = ${y}`,
        `var ${v} = ${y}`,
        `var ${v} = [n, 2]`,
        `var ${v} = [1, 2]`,
        `var ${v} = ${y}.slice()`,
        `box.list = ${y}`,
        `grid[0] = ${y}`,
        `[${x}[0], n] = [n, ${y}[0]]`,
        `for (const row of grid) row.push(${y}.length)`,
        "grid.forEach(grow)",
        `${x}.forEach((item) => (n += item))`,
        `var get = () => ${v}`,
        `get = () => ${v}`,
        "n++",
      ),
    );
  const start = [
    "var n = 1",
    ...["a", "b", "c"].map((each) => `var ${each} = [0]`),
    "var grid = [[1], [2]]",
    "var box = { list: [3] }",
    "var get = () => a",
    "function grow(list) { list.push(7) }",
  ];
  fc.assert(
    fc.property(fc.array(statement, { maxLength: 6 }), list, (middle, shown) => {
      const cells = [...start, ...middle, shown];
      const needed = needsOf(cells).of(cells.length - 1);
      expect(valueOf([...needed.map((at) => cells[at]), shown])).toBe(valueOf(cells));
    }),
    { numRuns: Number(process.env.PROGRAMS ?? 500) },
  );
});

describe("what is run again", () => {
  /** Gives a function that presses Run on a cell, and says which cells ran. */
  function reader(sources: string[]) {
    const log = new RunLog();
    return (target: number, failing?: number) => {
      const cells = sources.map((source, at) => ({ id: `cell ${at}`, source }));
      const plan = log.plan(cells, needsOf(sources), target);
      for (const at of plan) log.record(cells, needsOf(sources), at, at !== failing);
      return plan;
    };
  }

  test("nothing that is up to date; an edited or failed cell, and what rests on it", () => {
    const sources = ["const a = 1", "const b = 2", "const f = () => a", "f() + b"];
    const run = reader(sources);
    expect([run(3), run(3)]).toEqual([[0, 1, 2, 3], [3]]);
    sources[0] = "const a = 5";
    expect(run(3)).toEqual([0, 2, 3]);
    run(1, 1);
    expect(run(3)).toEqual([1, 3]);
  });

  test("the changes to data that was made afresh", () => {
    const run = reader(["const list = []", "list.push(1)", "list"]);
    expect([run(2), run(0), run(2), run(2)]).toEqual([[0, 1, 2], [0], [1, 2], [2]]);
  });

  test("a declaration that another cell has replaced", () => {
    const run = reader(["function f() {}", "f()", "function f() {}", "f()"]);
    expect([run(1), run(3), run(1), run(3)]).toEqual([
      [0, 1],
      [2, 3],
      [0, 1],
      [2, 3],
    ]);
  });

  test("no move of a game, when another move is edited and played", () => {
    const sources = ["const moves = []", "moves.push(1)", "moves.pop()", "moves"];
    const run = reader(sources);
    run(3);
    sources[1] = "moves.push(2)";
    expect([run(1), run(3)]).toEqual([[1], [3]]);
  });
});
