// Play and the jumps, as a notebook's viewer adds them to a stepper.
import * as vega from "vega";
import { expect, onTestFinished, test } from "vitest";
import { gameStepper, stepper } from "../../src/charts/index.js";
import { nextStep, outlineOf } from "../../src/charts/on-page.js";
import { alphaBeta, treeGame } from "../../src/games/index.js";
import { queens } from "../../src/puzzles/index.js";
import { explore } from "../../src/search/index.js";
import { COMPILERS } from "../support/charts.js";

const search = (order?: "breadth-first" | "iterative-deepening") =>
  stepper(explore(queens(4), { trace: true, order }));
const leaves = [
  [3, 12],
  [2, 14],
  [1, 5],
];
const game = gameStepper(alphaBeta(treeGame(leaves), { trace: true }));
const SEARCH = { prune: "Pruned: ", backtrack: "Backtrack: ", solution: "A solution!" };

async function inNotebook(chart: Record<string, unknown>) {
  const { spec } = COMPILERS["JupyterLab's vega-lite"].compile(chart as never);
  const { patch } = Object(chart.usermeta).embedOptions as { patch: { value: vega.Signal }[] };
  spec.signals!.push(...patch.map(({ value }) => value));
  const view = new vega.View(vega.parse(spec), { renderer: "none" });
  onTestFinished(() => void view.finalize());
  await view.runAsync();
  const press = (name: string) => view.signal(name, !view.signal(name)).runAsync();
  return { view, press };
}

test.each([
  [search(), SEARCH],
  [search("iterative-deepening"), SEARCH],
  [search("breadth-first"), { prune: SEARCH.prune, solution: SEARCH.solution }],
  [game, { leaf: "The game is over", return: " best so far ", cut: " cut: " }],
])("each jump visits just the steps whose caption tells of it (%#)", async (chart, words) => {
  const { captions, jumps } = outlineOf(chart).steps!;
  expect(Object.keys(jumps)).toEqual(Object.keys(words));
  const { view, press } = await inNotebook(chart);
  for (const [name, word] of Object.entries(words)) {
    const wanted = [...captions.keys()].filter((step) => captions[step].includes(word));
    await view.signal("step", 0).runAsync();
    for (const step of [...wanted, wanted[0]]) {
      expect(nextStep(jumps[name], view.signal("step"))).toBe(step);
      await press(`next_${name}`);
      expect(view.signal("step")).toBe(step);
    }
  }
});

test("a stepper starts paused, plays to its end, and then plays from its start", async () => {
  const { view, press } = await inNotebook(game);
  const state = () => [view.signal("step"), view.signal("playing")];
  const last = outlineOf(game).steps!.captions.length - 1;
  expect(state()).toEqual([0, false]);
  await view.signal("step", last - 1).runAsync();
  await press("playing");
  await expect.poll(state, { timeout: 10_000 }).toEqual([last, false]);
  await press("playing");
  expect(state()).toEqual([0, true]);
  await press("next_cut");
  expect(view.signal("playing")).toBe(false);
});
