import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  barPlot,
  coverView,
  gridView,
  linePlot,
  pictures,
  queensView,
  stepper,
  tilingView,
} from "../../src/charts/index.js";
import { textWidth, wrapped } from "../../src/charts/drawing/text.js";
import { inBrief } from "../../src/charts/words.js";
import { findCovers, queens, rectangle, sudokuGrid, tiling } from "../../src/index.js";
import { explore, findAll, type Problem } from "../../src/search/index.js";
import { COMPILERS, marksOf, textsAt, viewOf } from "../support/charts.js";

describe.each(Object.entries(COMPILERS))("in %s", (_, compiler) => {
  test("the slider moves the tree, the board and the caption", async () => {
    const search = explore(queens(4), { trace: true });
    const view = await viewOf(stepper(search, { view: queensView(4) }), compiler);
    const frame = async (step: number) => {
      const texts = await textsAt(view, { step });
      const statuses = marksOf(view, "concat_0_concat_0_layer_1_marks").map((m) => m.datum.status);
      return { statuses, queens: texts.filter((text) => text === "♛").length, text: texts.join() };
    };
    expect(await frame(0)).toMatchObject({ statuses: ["expanding"], queens: 0 });
    expect(await frame(3)).toEqual({
      statuses: ["live", "expanding", "pruned", "pruned"],
      queens: 2,
      text: expect.stringContaining(
        "row 2, column 2. Pruned: a queen above is on the same diagonal",
      ),
    });
    expect((await frame(9)).statuses.slice(0, 5)).toEqual([
      "live",
      "expanding",
      "pruned",
      "pruned",
      "dead",
    ]);
    expect(await frame(30)).toMatchObject({
      queens: 4,
      text: expect.stringContaining("A solution!"),
    });
    const { statuses } = await frame(search.trace!.steps.length - 1);
    const tally = (status: string) => statuses.filter((each) => each === status).length;
    expect(["dead", "pruned", "solution"].map(tally)).toEqual([15, 44, 2]);
  });

  test("any problem can be stepped, and its words stay text", async () => {
    const odd: Problem<{ name: string }> = {
      choices: (path) => (path.length < 2 ? [{ name: "it's" }, { name: 'a "b"' }] : []),
      reject: (path, { name }) => path[0]?.name === name && "'] + datum",
      isSolution: (path) => path.length === 2,
    };
    const view = await viewOf(stepper(explore(odd, { trace: true })), compiler);
    expect(await textsAt(view, { step: 2 })).toContain("Try it's. Pruned: '] + datum.");
  });

  test("a large search is cut short, and says so", async () => {
    const view = await viewOf(stepper(explore(queens(8), { trace: true })), compiler);
    expect((await textsAt(view, {})).join()).toMatch(
      /Only the start.*trace: 2000.* 2,057 nodes kept/,
    );
  });

  test("a search that has not begun draws its root", async () => {
    const view = await viewOf(stepper(findAll(queens(1), { trace: true })), compiler);
    expect((await textsAt(view, {})).join()).toContain("Start at the root");
  });

  test("plots name their series and values", async () => {
    const series = { squares: (n: number) => n * n, gappy: [1, undefined, 0] };
    const lines = linePlot({
      title: "T",
      x: "n",
      y: "work",
      at: [1, 2, 3],
      series,
      dashed: ["gappy"],
    });
    expect(await textsAt(await viewOf(lines, compiler), {})).toEqual(
      expect.arrayContaining(["squares", "gappy", "work (log scale)"]),
    );
    const bars = barPlot({ title: "T", measure: "m", bars: { a: 0, b: 12_345 }, scale: "log" });
    expect(await textsAt(await viewOf(bars, compiler), {})).toContain("12,345");
  });
});

test("a plot rounds no number in silence", async () => {
  const bars = { large: 25_000_001, tiny: 0.0004, third: 1 / 3, none: NaN };
  const view = await viewOf(
    barPlot({ title: "T", measure: "m", bars }),
    COMPILERS["our vega-lite"],
  );
  expect(await textsAt(view, {})).toEqual(
    expect.arrayContaining(["25,000,001", "0.0004", "≈0.333", "NaN", "1.5e+7", "2.5e+7"]),
  );
});

test("a line breaks at a gap, and the plot names what it cannot draw", async () => {
  const series = { a: [1, 2, undefined, 4, 5, 0, NaN] };
  const chart = linePlot({ title: "T", x: "n", y: "y", at: [1, 2, 3, 4, 5, 6, 7], series });
  const svg = await (await viewOf(chart, COMPILERS["JupyterLab's vega-lite"])).toSVG();
  expect(svg.match(/class="mark-line /g)!.length).toBe(2);
  expect(svg).toContain("Not drawn on this log scale: a is 0 at 6; a is NaN at 7.");
});

test("what cannot be drawn is refused", () => {
  expect(() => gridView(0, -1)).toThrow("not 0 × -1");
  expect(() => pictures(queensView(3), [undefined!], { title: "T" })).toThrow("no solution?");
  expect(() => sudokuGrid({ r1c1: 10 })).toThrow("r1c1 must be a digit from 1 to 9, not 10");
});

test("any value can be a choice", () => {
  const loop: unknown[] = [];
  loop.push(loop);
  const values = [new Set([1, 2]), new Map([["a", [1n]]]), Uint8Array.of(3, 4), {}, "", loop];
  expect(values.map((value) => inBrief(value))).toEqual([
    "{1, 2}",
    "{a: [1]}",
    "[3,4]",
    "{}",
    '""',
    "[[[…]]]",
  ]);
});

test("wrapping loses nothing, and no line is too wide", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."iW 中😀"), maxLength: 80, size: "max" }),
      (text) => {
        const lines = wrapped(text, 60);
        expect(lines.join("")).toBe(text);
        expect(lines.filter((line) => textWidth(line.trimEnd()) > 60)).toEqual([]);
      },
    ),
  );
});

test("a shape that lasts still covers a new one that is drawn before it", async () => {
  const box = { kind: "box", x: 0, y: 0, width: 9, height: 9 } as const;
  const draw = (path: readonly number[]) => [
    ...path.map(() => ({ ...box, colour: "under" })),
    { ...box, colour: "over" },
  ];
  const chart = stepper(explore(queens(1), { trace: true }), {
    view: { width: 9, height: 9, draw },
  });
  const view = await viewOf(chart, COMPILERS["our vega-lite"]);
  expect(await view.signal("step", 1).toSVG()).toMatch(/fill="under".*fill="over"/);
});

test("a stepper says what it needs", () => {
  expect(() => stepper(explore(queens(4)))).toThrow("{ trace: true }");
  expect(() => stepper(explore(queens(8), { trace: Infinity }))).toThrow("at most 2000");
});

test("a tiling's view outlines its pieces, and the matrix counts what is left", () => {
  const puzzle = tiling(["..#", "..."], { L: ["##", "#."], D: ["##"] });
  const [cover] = findCovers(puzzle);
  const board = tilingView(puzzle).draw(cover, "solution");
  const ofKind = (kind: string) => board.filter((shape) => shape.kind === kind);
  expect([ofKind("box").length, ofKind("line").length]).toEqual([5, 8 + 6]);
  expect(new Set(ofKind("box").map((box) => box.colour)).size).toBe(2);

  const small = { items: ["a", "b"], secondary: ["x"], options: [["a", "x"], ["b", "x"], ["b"]] };
  const texts = (path: number[]) =>
    coverView(small)
      .draw(path, "live")
      .flatMap((shape) => (shape.kind === "text" ? shape.text : []));
  expect([texts([]).join(" "), texts([1]).join(" ")]).toEqual(["a 1 b 2 x", "a 0 b x"]);
  expect(() => coverView(tiling(rectangle(6, 10)))).toThrow("at most 60");
});
