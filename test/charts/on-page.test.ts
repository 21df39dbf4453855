// What a page gets from a chart that has been saved as JSON.
import { expect, test } from "vitest";
import { barPlot, pictures, playTicTacToe, queensView, stepper } from "../../src/charts/index.js";
import { layOut, outlineOf } from "../../src/charts/on-page.js";
import { queens } from "../../src/puzzles/index.js";
import { explore } from "../../src/search/index.js";
import { COMPILERS, framesOf, textsAt, viewOf } from "../support/charts.js";

const saved = (chart: object) => JSON.parse(JSON.stringify(chart));
const drawn = (chart: object) => viewOf(chart, COMPILERS["our vega-lite"]);
const widthOf = async (chart: object) =>
  Number(/width="(\d+)"/.exec(await (await drawn(chart)).toSVG())![1]);
const PHONE = { width: 340, height: 480, isEnlarged: false };
const four = saved(
  stepper(explore(queens(4), { trace: true }), { title: "Four", view: queensView(4) }),
);

test("a stepper's outline has the captions that the chart draws", async () => {
  const { title, steps, isPlayable } = outlineOf(four);
  expect([title, isPlayable]).toEqual(["Four", false]);
  expect(steps!.captions).toEqual((await framesOf(four)).map(({ caption }) => caption));
  expect(steps!.captions[steps!.still]).toContain("A solution!");
  expect(outlineOf(playTicTacToe())).toMatchObject({ isPlayable: true, steps: undefined });
});

test("on a phone a stepper is a tree and a view that fit, and still follow the step", async () => {
  const { panels, isReduced } = layOut(four, PHONE);
  expect([panels.length, isReduced]).toEqual([2, true]);
  for (const { chart } of panels) expect((await drawn(chart)).width()).toBeLessThan(PHONE.width);
  const texts = await textsAt(await drawn(panels[1].chart), { step: outlineOf(four).steps!.still });
  expect(texts.filter((text) => text === "♛")).toHaveLength(4);
  const [tree] = layOut(four, { ...PHONE, isEnlarged: true }).panels;
  expect(await widthOf(tree.chart)).toBeGreaterThan(500);
});

test.each([
  pictures(queensView(4, 150), [[1], [2], [3], [4]], { title: "Boards" }),
  barPlot({ title: "Bars", measure: "nodes", bars: { few: 3, many: 40 } }),
])("$title fit a phone, and the chart itself is not changed", async (chart) => {
  const spec = saved(chart);
  expect(await widthOf(spec)).toBeGreaterThan(PHONE.width);
  expect(await widthOf(layOut(spec, PHONE).panels[0].chart)).toBeLessThanOrEqual(PHONE.width);
  expect(spec).toEqual(saved(chart));
});

test("anybody's chart loses only its title", () => {
  const chart = { usermeta: { tree: 7 }, layer: [{ mark: { type: "bar" } }] };
  const titled = { ...chart, title: { text: ["Two", "lines"], subtitle: 3 } };
  expect(layOut(titled, PHONE)).toEqual({ panels: [{ chart }] });
  expect(outlineOf(titled)).toMatchObject({ title: "Two lines", subtitle: "", steps: undefined });
});
