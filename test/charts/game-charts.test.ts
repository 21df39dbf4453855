import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameStepper, playTicTacToe } from "../../src/charts/index.js";
import { alphaBeta, minimax, ticTacToe, treeGame } from "../../src/games/index.js";
import { COMPILERS, framesOf, textsAt, viewOf } from "../support/charts.js";
import { gameTrees, trueValue } from "../support/game-trees.js";

const rowsWith = (chart: object, field: string) => {
  const rows: Record<string, string>[] = [];
  JSON.stringify(
    chart,
    (_, value) => (value?.[field] && typeof value[field] === "string" && rows.push(value), value),
  );
  return rows;
};

/** Is a text such as "≤−3" true of the value? */
function isTrueOf(text: string, value: number) {
  const excess = value - Number(text.replace(/[≤≥]/, "").replace("−", "-"));
  return text[0] === "≤" ? excess <= 0 : text[0] === "≥" ? excess >= 0 : excess === 0;
}

test("at every step, each value or bound is true, and none is given before it is searched", async () => {
  const searches = fc.record({ deepCuts: fc.boolean(), cutOnTies: fc.boolean() });
  const property = fc.asyncProperty(gameTrees(3), searches, async (tree, options) => {
    const result = alphaBeta(treeGame(tree), { trace: true, ...options });
    const { nodes: positions, steps } = result.trace!;
    const valueOf = (id: number) => trueValue(positions[id].position.tree, positions[id].isMax);
    const untrue: string[] = [];
    const known = new Set<number>();
    const heard = positions.map((): number[] => []);
    for (const [at, { nodes, labels, caption }] of (
      await framesOf(gameStepper(result))
    ).entries()) {
      const step = steps[at] ?? { event: "leaf", node: 0 };
      if (step.event === "leaf") known.add(step.node);
      if (step.event === "hear") {
        known.add(step.child);
        heard[step.node].push(valueOf(step.child));
        const [, child, best] = /worth (\S+)\. M.*so far is (\S+)\./.exec(caption)!;
        const trueBest = (positions[step.node].isMax ? Math.max : Math.min)(...heard[step.node]);
        if (!isTrueOf(child, valueOf(step.child)) || !isTrueOf(best, trueBest))
          untrue.push(caption);
      }
      for (const { id, tooltip, x, y } of nodes) {
        const told = /worth (\S+)$/.exec(tooltip)?.[1];
        const label = labels.find((it) => Math.abs(it.x - x) < 1 && it.y > y && it.y < y + 30);
        expect(told !== undefined, tooltip).toBe(known.has(id));
        if (told && !(isTrueOf(told, valueOf(id)) && label?.text === told)) untrue.push(tooltip);
      }
    }
    expect(untrue).toEqual([]);
    expect(known.size).toBe(result.stats.nodes);
  });
  await fc.assert(property, { numRuns: 25 });
});

const lastCaption = async (chart: object) => (await framesOf(chart)).at(-1)!.caption;

test.each([
  [
    [
      [1234567, 1234568],
      [1234566, 9],
    ],
    "1234567",
  ],
  [[0.1234567891, -1], "0.1234567891"],
  [[1e-9, 0], "1e-9"],
])("the value of %j is not rounded", async (tree, value) => {
  expect(await lastCaption(gameStepper(alphaBeta(treeGame(tree), { trace: true })))).toBe(
    `The game is worth ${value}, and move 1 achieves that.`,
  );
});

test("a guess is not called the game's value, nor a win a bound from higher up", async () => {
  const guessed = minimax(treeGame([[1], [2]]), { depth: 1, evaluate: () => 5, trace: true });
  expect(await lastCaption(gameStepper(guessed))).toMatch(/^If the guesses are right, .* worth 5/);
  const won = gameStepper(alphaBeta(treeGame([Infinity, 3]), { trace: true }));
  expect(won.description).toContain("β cut: MAX can get ∞ here, and nothing is better than that.");
});

test("a cut trace names the size that shows all of it", async () => {
  const search = (trace: number) =>
    alphaBeta(
      treeGame([
        [3, 12, 8],
        [2, 4, 6],
      ]),
      { trace },
    );
  expect(await lastCaption(gameStepper(search(4)))).toMatch(/went on\. .* use \{ trace: 9 \}\.$/);
  expect([8, 9].map((size) => search(size).trace!.truncated)).toEqual([true, false]);
});

describe.each(Object.entries(COMPILERS))("in %s", (_, compiler) => {
  test("a cut shows its window and its reason", async () => {
    const view = await viewOf(
      gameStepper(alphaBeta(treeGame([[3], [2, 9]]), { trace: true })),
      compiler,
    );
    expect(await textsAt(view, { step: 8 })).toEqual(
      expect.arrayContaining([
        "[3, ∞]",
        "[3, 2]",
        expect.stringMatching(/^α cut: .* 2 or less .* α = 3/),
      ]),
    );
  });

  test("a lone leaf, a cut-off trace and a stopped search all draw", async () => {
    const results = [
      minimax(treeGame(7), { trace: true }),
      alphaBeta(ticTacToe(), { trace: true }),
      alphaBeta(ticTacToe(), { trace: true, maxNodes: 10 }),
    ];
    for (const result of results) {
      const view = await viewOf(gameStepper(result as never), compiler);
      const texts = await textsAt(view, { step: result.trace!.steps.length - 1 });
      expect(texts.join()).toMatch(/So far: \d+ lea/);
    }
  });
});

test("no way of playing beats the perfect engine, and every click leads to a known position", () => {
  const positions = rowsWith(playTicTacToe(), "nexts");
  const boards = new Set(positions.map(({ board }) => board));
  expect(
    positions.flatMap(({ nexts }) => nexts.split(",")).filter((next) => next && !boards.has(next)),
  ).toEqual([]);
  expect(new Set(positions.map(({ message }) => message))).toEqual(
    new Set(["Your move, as X.", "Your move, as O.", "The engine wins.", "A draw."]),
  );
  expect(() => playTicTacToe({ engine: () => 5 })).toThrow("not an empty square");
});
