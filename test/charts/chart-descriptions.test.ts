// What a chart tells a reader who cannot see it.
import { expect, test } from "vitest";
import {
  gameStepper,
  linePlot,
  pictures,
  queensView,
  stepper,
  ticTacToeView,
  turnpikeView,
} from "../../src/charts/index.js";
import { alphaBeta, treeGame } from "../../src/games/index.js";
import { queens } from "../../src/puzzles/index.js";
import { explore } from "../../src/search/index.js";

test("a stepper names its first prune and its first solution", () => {
  const { description } = stepper(explore(queens(4), { trace: true }), { view: queensView(4) });
  expect(description).toContain("The first prune is at step 2: row 2, column 1 (a queen above");
  expect(description).toMatch(/first solution is at step 30: .* columns 2, 4, 1, 3\./);
});

test("a game stepper names its first cut and the game's value", () => {
  const { description } = gameStepper(
    alphaBeta(
      treeGame([
        [3, 12],
        [2, 14],
      ]),
      { trace: true },
    ),
  );
  expect(description).toMatch(/2 plies\. The first cut .* α cut: .* The game is worth 3/);
});

test("pictures are read out, by the view or else as a list of choices", () => {
  const title = { title: "T" };
  expect(pictures(queensView(4), [[1, 2]], title).description).toContain("rows 1 and 2 attack");
  expect(pictures(ticTacToeView(), ["X...O...."], title).description).toContain(
    "X blank blank; blank O blank; blank blank blank",
  );
  expect(pictures(turnpikeView([2, 3, 5]), [[]], title).description).toContain(
    "points at 0, 5; distances unused: 3, 2",
  );
  const plain = { width: 9, height: 9, draw: () => [] };
  expect(pictures(plain, [[], [7, 8]], { ...title, captions: ["a", "b"] }).description).toBe(
    'T. Picture 1, "a": nothing chosen yet. Picture 2, "b": 7, 8.',
  );
});

test("a line is given by its ends and its turns", () => {
  const series = { hill: [1, 5000, 2.5], lone: [undefined, 3], none: [] };
  expect(linePlot({ title: "T", x: "n", y: "nodes", at: [1, 2, 3], series }).description).toBe(
    "T. A line plot of nodes against n, on a log scale. " +
      "hill: from 1 at 1 to 2.5 at 3, with a peak of 5,000 at 2; lone: 3 at 2; none: no points.",
  );
});
