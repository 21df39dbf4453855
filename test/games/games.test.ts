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
import * as plain from "../../src/games/minimax.js";
import { weakerAlphaBeta } from "../../src/games/weaker-cuts.js";
import { range } from "../../src/search/index.js";
import { gameTrees, trueValue } from "../support/game-trees.js";

test("every kind of alpha-beta gives minimax's value and move", () => {
  fc.assert(
    fc.property(gameTrees(), fc.boolean(), fc.boolean(), (tree, deepCuts, cutOnTies) => {
      const game = treeGame(tree);
      const [whole, pruned] = [minimax(game), alphaBeta(game, { deepCuts, cutOnTies })];
      expect(whole.value).toBe(trueValue(tree));
      expect([pruned.value, pruned.move]).toEqual([whole.value, whole.move]);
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
      const turns = treeGame(tree);
      const game: typeof turns = {
        ...turns,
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

test("with both kinds of cut, the weaker alpha-beta reads the leaves that the plain one reads", () => {
  fc.assert(
    fc.property(gameTrees(), (tree) => {
      const read: number[][] = [[], []];
      const [one, other] = read.map((leaves): ReturnType<typeof treeGame> => ({
        ...treeGame(tree),
        score: (at) => (leaves.push(at.tree as number), at.tree as number),
      }));
      expect(weakerAlphaBeta(one, one.start, { deepCuts: true, cutOnTies: true })).toEqual(
        plain.alphaBeta(other, other.start),
      );
      expect(read[0]).toEqual(read[1]);
    }),
  );
});

test("the value that a trace carries up to the root is the search's own", () => {
  fc.assert(
    fc.property(gameTrees(), fc.boolean(), fc.boolean(), (tree, deepCuts, cutOnTies) => {
      const { value, stats, trace } = alphaBeta(treeGame([tree]), {
        deepCuts,
        cutOnTies,
        trace: Infinity,
      });
      expect(trace!.steps.at(-1)).toMatchObject({ event: "hear", node: 0, best: value });
      const cuts = trace!.steps.flatMap((step) => (step.event === "cut" ? [step] : []));
      expect(cuts).toHaveLength(stats.cuts);
      for (const { node, best, bound } of cuts) {
        const margin = trace!.nodes[node].isMax ? best - bound : bound - best;
        expect(cutOnTies ? margin >= 0 : margin > 0).toBe(true);
      }
    }),
  );
});

test("a limit ends only the search that it belongs to", () => {
  const evaluate = (start: string) =>
    minimax({ ...ticTacToe(), start }, { maxNodes: 5 }).stats.nodes;
  expect(alphaBeta(ticTacToe(), { depth: 1, evaluate })).toMatchObject({
    value: 5,
    stats: { status: "exhausted", leaves: 9 },
  });
});
