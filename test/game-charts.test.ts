import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { gameStepper, playTicTacToe } from "../src/charts/index.js";
import { alphaBeta, minimax, ticTacToe, treeGame } from "../src/games/index.js";
import { COMPILERS, textsAt, viewOf } from "./support/charts.js";
import { gameTrees, trueValue } from "./support/game-trees.js";

const rowsWith = (chart: object, field: string) => {
  const rows: Record<string, string>[] = [];
  JSON.stringify(
    chart,
    (_, value) => (value?.[field] && typeof value[field] === "string" && rows.push(value), value),
  );
  return rows;
};

test("every value or bound that the stepper gives a node is true of it", () => {
  fc.assert(
    fc.property(gameTrees(), fc.boolean(), fc.boolean(), (tree, deepCuts, cutOnTies) => {
      const result = alphaBeta(treeGame(tree), { trace: true, deepCuts, cutOnTies });
      const claims = rowsWith(gameStepper(result), "about").filter(({ fate }) => fate !== "pruned");
      const untrue = claims.filter(({ id, about }) => {
        const [, sign, number] = /worth ([≤≥]?)(.*)$/.exec(about)!;
        const { position, isMax } = result.trace!.nodes[Number(id)];
        const excess = trueValue(position.tree, isMax) - Number(number.replace("−", "-"));
        return { "": excess !== 0, "≤": excess > 0, "≥": excess < 0 }[sign];
      });
      expect([claims.length, untrue]).toEqual([result.stats.nodes, []]);
    }),
  );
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
