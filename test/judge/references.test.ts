// Each reference answer against trying everything. Werewolf's has a file of its own.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { sortedLists } from "../../dist/judge/autograder/cases.js";
import { cellsOf, search } from "../../exercises/futoshiki/search.js";
import {
  bestOrder,
  leavesRead,
} from "../../solutions/alpha-beta-recurrence/alpha-beta-recurrence.js";
import { subsets as distinctSubsets } from "../../solutions/distinct-subsets/distinct-subsets.js";
import { model } from "../../solutions/futoshiki/futoshiki.js";
import { analyse } from "../../solutions/nim/nim.js";
import { countCompletions } from "../../solutions/queens-completion/queens-completion.js";
import { allRoads } from "../../solutions/turnpike-repair/turnpike-repair.js";
import { alphaBeta, minimax, treeGame, uniformTree, type Game } from "../../src/games/index.js";
import { distancesBetween, queens, sumOf } from "../../src/puzzles/index.js";
import { findAll, range } from "../../src/search/index.js";
import { product, subsets } from "../support/brute-force.js";
import { gameTrees } from "../support/game-trees.js";

const once = (lists: number[][]) => [
  ...new Map((sortedLists(lists) as number[][]).map((list) => [String(list), list])).values(),
];

test("distinct subsets", () => {
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: 1, max: 6 }), { maxLength: 8 }),
      fc.integer({ min: 1, max: 20 }),
      (weights, target) => {
        expect(sortedLists(distinctSubsets(weights, target))).toEqual(
          once(subsets(weights).filter((subset) => sumOf(subset) === target)),
        );
      },
    ),
  );
});

test("turnpike repair", () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(5), { minLength: 2, maxLength: 6 }),
      fc.array(fc.nat(5), { maxLength: 2 }),
      (points, given) => {
        const distances = distancesBetween(points);
        const width = distances.at(-1)!;
        const roads = product(points.slice(2).map(() => range(0, width)))
          .map((inner) => [0, width, ...inner])
          .filter((road) => String(distancesBetween(road)) === String(distances))
          .filter((road) =>
            subsets(road).some((part) => String(part.toSorted()) === String(given.toSorted())),
          );
        expect(sortedLists(allRoads(distances, given))).toEqual(once(roads));
      },
    ),
  );
});

test("queens completion", () => {
  const square = fc.constantFrom(..."....................###Q");
  const boards = fc.integer({ min: 1, max: 7 }).chain((n) =>
    fc.array(fc.string({ unit: square, minLength: n, maxLength: n }), {
      minLength: n,
      maxLength: n,
    }),
  );
  fc.assert(
    fc.property(boards, (board) => {
      const fitting = [...findAll(queens(board.length))].filter((columns) =>
        board.every((row, i) =>
          row
            .split("")
            .every((mark, j) => mark === "." || (mark === "Q") === (columns[i] === j + 1)),
        ),
      );
      expect(countCompletions(board)).toBe(fitting.length);
    }),
    { numRuns: 500 },
  );
});

test("futoshiki", () => {
  const cells = cellsOf(3);
  const isLatin = (grid: number[]) =>
    grid.every((value, i) =>
      grid.every(
        (other, j) =>
          i === j ||
          value !== other ||
          (i % 3 !== j % 3 && Math.floor(i / 3) !== Math.floor(j / 3)),
      ),
    );
  const squares = product(cells.map(() => [1, 2, 3]))
    .filter(isLatin)
    .map((grid) => Object.fromEntries(cells.map((cell, i) => [cell, grid[i]])));
  const signLists = fc.array(fc.shuffledSubarray(cells, { minLength: 2, maxLength: 2 }), {
    maxLength: 3,
  });
  fc.assert(
    fc.property(signLists, fc.integer({ min: 1, max: 3 }), (signs, given) => {
      const puzzle = { size: 3, givens: { r2c2: given }, signs: signs as [string, string][] };
      const fitting = squares.filter(
        (grid) => grid.r2c2 === given && signs.every(([a, b]) => grid[a] < grid[b]),
      );
      expect(new Set(search(3, model(puzzle), Infinity).solutions)).toEqual(new Set(fitting));
    }),
  );
});

test("nim", () => {
  const games = fc.record({
    piles: fc.array(fc.nat(4), { minLength: 1, maxLength: 2 }),
    takes: fc.subarray([1, 2, 3], { minLength: 1 }),
    misere: fc.boolean(),
  });
  fc.assert(
    fc.property(games, (game) => {
      const asGame: Game<{ piles: number[]; ply: number }, number[]> = {
        start: { piles: game.piles, ply: 0 },
        moves: ({ piles }) =>
          piles.flatMap((size, i) =>
            game.takes.filter((take) => take <= size).map((take) => piles.with(i, size - take)),
          ),
        play: ({ ply }, piles) => ({ piles, ply: ply + 1 }),
        isMaxTurn: ({ ply }) => ply % 2 === 0,
        score: ({ ply }) => ((ply % 2 === 0) === game.misere ? 100 - ply : ply - 100),
      };
      const value = minimax(asGame).value!;
      expect(analyse(game)).toMatchObject({ wins: value > 0, plies: 100 - Math.abs(value) });
    }),
  );
});

test("alpha-beta: the leaves read, and the best order with ties", () => {
  fc.assert(
    fc.property(gameTrees(), (tree) => {
      const { trace } = alphaBeta(treeGame(tree), { trace: Infinity });
      const pathTo = (node: number): number[] =>
        node === 0 ? [] : [...pathTo(trace!.nodes[node].parent), trace!.nodes[node].move! - 1];
      expect(leavesRead(tree as never)).toEqual(
        trace!.steps.filter(({ event }) => event === "leaf").map(({ node }) => pathTo(node)),
      );
    }),
  );
  fc.assert(
    fc.property(fc.array(fc.nat(3), { minLength: 81, maxLength: 81 }), (leaves) => {
      const tree = uniformTree(3, 4, { shuffled: () => leaves });
      expect(alphaBeta(treeGame(bestOrder(tree as never))).stats.leaves).toBe(17);
    }),
  );
});
