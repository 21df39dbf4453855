// The Connect Four player, against the exact solver.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { chooseMove, guessMove } from "../../dist/fast/connect-four/engine.js";
import { positionOf } from "../../dist/fast/connect-four/position.js";
import { randomConnectFour, solveConnectFour } from "../../dist/fast/index.js";
import { checkConnectFour, connectFour } from "../../dist/games/index.js";
import { Random } from "../../dist/search/index.js";

const game = connectFour();
const isOpen = (moves: string) => checkConnectFour(moves).length === 0;
const worth = (moves: string, column: number) =>
  isOpen(moves + column)
    ? 0 - solveConnectFour(moves + column).score
    : Math.abs(game.score(moves + column));

const quiet = (min: number, max: number) =>
  fc
    .tuple(fc.integer({ min, max }), fc.nat())
    .map(([stones, seed]) => randomConnectFour(stones, new Random(seed)));

test("with time enough, it plays the most central of the best moves", () => {
  const scores = new Set<number>();
  fc.assert(
    fc.property(quiet(22, 40), fc.integer({ min: 1, max: 9 }), (start, careless) => {
      const moves = isOpen(start + careless) ? start + careless : start;
      const worths = game.moves(moves).map((column) => worth(moves, column));
      const score = Math.max(...worths);
      const column = game.moves(moves)[worths.indexOf(score)];
      expect(chooseMove(moves, Infinity)).toEqual({ column, score });
      scores.add(isOpen(moves + column) ? Math.sign(score) : Infinity);
    }),
  );
  expect(scores).toEqual(new Set([-1, 0, 1, Infinity]));
});

test("a guess that can look to the end of the game is a best move", () => {
  fc.assert(
    fc.property(quiet(32, 41), (moves) => {
      const { column, depth } = guessMove(positionOf(moves), 1e6);
      expect([worth(moves, column), depth]).toEqual([
        solveConnectFour(moves).score,
        42 - moves.length,
      ]);
    }),
  );
});

test("with no time, it says that it guessed, and still wins at once or blocks", () => {
  expect(chooseMove("", 0)).toEqual({ column: 4, depth: expect.any(Number) });
  expect(chooseMove("121212", 0)).toEqual({ column: 1, score: 18 });
  expect(guessMove(positionOf("12121"), 0).column).toBe(1);
});

test("a finished game has no move", () => {
  expect(() => chooseMove("1212121", 1)).toThrow("the game is over");
  expect(() => chooseMove(randomConnectFour(42, new Random(1)), 1)).toThrow("full");
});
