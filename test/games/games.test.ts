import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  alphaBeta,
  checkGame,
  minimax,
  openLines,
  ticTacToe,
  treeGame,
  uniformTree,
  type Game,
} from "../../src/games/index.js";
import { range } from "../../src/search/index.js";
import { gameTrees, trueValue } from "../support/game-trees.js";

test("every kind of alpha-beta gives minimax's value and move", () => {
  fc.assert(
    fc.property(gameTrees(), fc.boolean(), fc.boolean(), (tree, deepCuts, cutOnTies) => {
      const game = treeGame(tree);
      const [plain, pruned] = [minimax(game), alphaBeta(game, { deepCuts, cutOnTies })];
      expect(plain.value).toBe(trueValue(tree));
      expect([pruned.value, pruned.move]).toEqual([plain.value, plain.move]);
      expect(checkGame(game, pruned)).toEqual([]);
      expect(pruned.stats.leaves).toBeGreaterThanOrEqual(alphaBeta(game).stats.leaves);
      expect(alphaBeta(game, { deepCuts, cutOnTies, trace: 5 }).stats).toEqual(pruned.stats);
    }),
    { numRuns: 500 },
  );
});

test("a player may move twice running", () => {
  fc.assert(
    fc.property(gameTrees(), fc.boolean(), (tree, deepCuts) => {
      const plain = treeGame(tree);
      const game: typeof plain = {
        ...plain,
        isMaxTurn: (at) => JSON.stringify(at.tree).length % 3 > 0,
      };
      expect(checkGame(game, alphaBeta(game, { deepCuts }))).toEqual([]);
    }),
  );
});

test("the checker refuses a wrong value or move", () => {
  const game = treeGame([
    [3, 12],
    [2, 14],
  ]);
  const claims = [
    [4, 1],
    [2, 2],
    [3, 2],
  ].map(([value, move]) => checkGame(game, { value, move })[0]);
  expect(claims).toEqual([
    "MAX cannot be sure of 4",
    "MAX can do better than 2",
    "the move does not secure 3",
  ]);
});

const recurrence = (b: number, d: number): number =>
  d < 2 ? b ** d : recurrence(b, d - 1) + (b - 1) * recurrence(b, d - 2);

test.each(range(1, 4).flatMap((b) => range(0, 6).map((d) => [b, d])))(
  "uniform trees meet the formulas: b = %i, d = %i",
  (b, d) => {
    const leaves = (order: "best" | "worst", deepCuts: boolean) =>
      alphaBeta(treeGame(uniformTree(b, d, order)), { deepCuts }).stats.leaves;
    expect(leaves("best", true)).toBe(b ** Math.ceil(d / 2) + b ** Math.floor(d / 2) - 1);
    expect(leaves("best", false)).toBe(recurrence(b, d));
    expect(leaves("worst", true)).toBe(b ** d);
  },
);

test("tic-tac-toe", () => {
  expect(minimax(ticTacToe())).toMatchObject({
    value: 0,
    stats: { nodes: 549_946, leaves: 255_168 },
  });
  expect(alphaBeta(ticTacToe()).stats.nodes).toBe(18_297);
  expect(openLines(".O..X....")).toBe(2);
});

test("a depth limit evaluates only unfinished games", () => {
  const game = { ...ticTacToe(), start: "XX.OO...." };
  expect(minimax(game, { depth: 1, evaluate: () => 0.5 })).toMatchObject({ value: 1, move: 3 });
  expect(() => minimax(game, { depth: 1 })).toThrow("evaluate");
});

test("a limit gives no value rather than a wrong one", () => {
  const huge: Game<number, number> = {
    start: 0,
    moves: (ply) => (ply < 80 ? [0, 1] : []),
    play: (ply) => ply + 1,
    isMaxTurn: (ply) => ply % 2 === 0,
    score: () => 0,
  };
  expect(minimax(huge, { maxNodes: 99 })).toMatchObject({
    value: undefined,
    stats: { nodes: 99, status: "node-limit" },
  });
  expect(alphaBeta(huge, { maxMilliseconds: 20 }).stats.status).toBe("time-limit");
  expect(() => minimax(treeGame([1, []]))).toThrow("one or more trees");
});
