// The tuned solver against plain search, and each of its parts against the plain rules.
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { connectFourView, gameStepper } from "../../src/charts/index.js";
import { pairingBound } from "../../src/fast/connect-four/pairing.js";
import { positionOf } from "../../src/fast/connect-four/position.js";
import { Grid } from "../../src/games/connect-four.js";
import { Table } from "../../src/fast/connect-four/table.js";
import {
  alphaBeta,
  checkConnectFour,
  checkGame,
  connectFour,
  minimax,
  randomConnectFour,
  solveConnectFour,
} from "../../src/index.js";
import { Random, range } from "../../src/search/index.js";
import { solveConnectFours } from "../../dist/index.js";
import { COMPILERS, viewOf } from "../support/charts.js";

const game = connectFour();
const scoreOf = (position: string) => solveConnectFour(position).score;
const forMover = (position: string, value: number) =>
  game.isMaxTurn(position) ? value : 0 - value;
const plainScore = (position: string) =>
  forMover(position, alphaBeta(connectFour(position)).value!);
const isOpen = (position: string) => checkConnectFour(position).length === 0;

const quiet = (min: number, max: number) =>
  fc
    .tuple(fc.integer({ min, max }), fc.nat())
    .map(([stones, seed]) => randomConnectFour(stones, new Random(seed)));

/** A quiet position and then a few careless moves, which leave wins and losses on the board. */
const careless = (min: number, max: number) =>
  fc
    .tuple(quiet(min, max), fc.array(fc.integer({ min: 1, max: 7 }), { maxLength: 4 }))
    .map(([start, columns]) =>
      columns.reduce((moves, column) => (isOpen(moves + column) ? moves + column : moves), start),
    );

describe("the rules", () => {
  test("there are as many positions after five moves as published (OEIS A212693)", () => {
    let level = [""];
    for (const _ of range(1, 5))
      level = level.flatMap((moves) => game.moves(moves).map((column) => game.play(moves, column)));
    const boards = level.map((moves) =>
      new Grid(moves).stones
        .map((stone) => JSON.stringify(stone))
        .toSorted()
        .join(),
    );
    expect([level.length, new Set(boards).size]).toEqual([16_807, 4263]);
  });

  test.each([
    ["a column", "1212121", 18],
    ["three in a row, and a gap", "1122335", 0],
    ["a row, by the second player", "71727364", -18],
    ["a rising diagonal", "12233434464", 16],
    ["a falling diagonal", "76655454424", 16],
    ["five in a row, filled in the middle", "112244553", 17],
  ])("%s", (_, moves, score) => {
    expect([game.moves(moves).length === 0, game.score(moves)]).toEqual([score !== 0, score]);
  });

  test.each([
    ["4408", 'move 3 is "0", but the columns are 1 to 7'],
    ["4444444", "move 7 is in column 4, which is full"],
    ["121212134", "move 7 makes four in a row, so the game is over"],
  ])("%s is refused", (moves, fault) => {
    expect(checkConnectFour(moves)).toEqual([fault]);
    expect(() => solveConnectFour(moves)).toThrow(fault);
    expect(() => connectFour(moves)).toThrow(fault);
  });

  test("a random position is open, and has no win in one", () => {
    fc.assert(
      fc.property(fc.nat(42), fc.nat(), (stones, seed) => {
        const moves = randomConnectFour(stones, new Random(seed));
        expect([moves.length, checkConnectFour(moves)]).toEqual([stones, []]);
        expect(game.moves(moves).filter((column) => game.score(moves + column))).toEqual([]);
      }),
    );
  });

  test("minimax, its checker and the stepper work on it", async () => {
    const late = connectFour(randomConnectFour(37, new Random(1)));
    const result = minimax(late, { trace: true });
    expect(checkGame(late, result)).toEqual([]);
    for (const compiler of Object.values(COMPILERS)) {
      const view = await viewOf(gameStepper(result, { view: connectFourView() }), compiler);
      expect(await view.toSVG()).not.toMatch(/NaN|undefined/);
    }
  });
});

describe("the solver", () => {
  test("it agrees with plain alpha-beta on every kind of ending", () => {
    const kinds = new Set<string>();
    fc.assert(
      fc.property(careless(30, 42), (moves) => {
        const score = plainScore(moves);
        expect(scoreOf(moves)).toBe(score);
        const empty = 42 - moves.length;
        if (score === 0) kinds.add(empty === 0 ? "full" : "draw");
        else if (score > 0) kinds.add(score === (empty + 1) >> 1 ? "win at once" : "win");
        else kinds.add(-score === empty >> 1 ? "loss at once" : "loss");
      }),
      { numRuns: 500 },
    );
    expect(kinds.size).toBe(6);
  });

  test("in the middle game, a score is the best of its children's, and its mirror image's", () => {
    fc.assert(
      fc.property(careless(18, 30), (moves) => {
        const scores = game
          .moves(moves)
          .map((column) => moves + column)
          .map((next) => (isOpen(next) ? 0 - scoreOf(next) : forMover(moves, game.score(next))));
        const mirrored = moves.replaceAll(/\d/g, (digit) => String(8 - Number(digit)));
        expect([scoreOf(moves), scoreOf(mirrored)]).toEqual(Array(2).fill(Math.max(...scores)));
      }),
    );
  });

  test("the pairing bound is never below the truth, and is found for both players", () => {
    const seen = new Set<string>();
    fc.assert(
      fc.property(quiet(28, 40), (moves) => {
        const bound = pairingBound(positionOf(moves));
        if (bound > 0) return;
        expect(plainScore(moves)).toBeLessThanOrEqual(bound);
        seen.add(`${moves.length % 2 === 0 ? "first" : "second"} ${bound}`);
      }),
      { numRuns: 600 },
    );
    expect([...seen].toSorted()).toEqual(["first -1", "first 0", "second -1"]);
  });

  test("the table gives back only what was stored, however it has grown", () => {
    const random = new Random(1);
    const table = new Table();
    const entries = range(1, 5000).map(() => ({
      odd: random.integer(0, 2 ** 28 - 1),
      even: random.integer(0, 2 ** 21 - 1),
      bound: random.integer(-21, 21),
      isLower: random.fraction() < 0.5,
    }));
    expect(table.boundFor(0, 0, 0)).toBeUndefined();
    for (const { odd, even, bound, isLower } of entries) table.store(odd, even, bound, isLower);
    const kept = entries.filter(({ odd, even, bound, isLower }) => {
      const [settled, open] = isLower ? [bound - 1, bound] : [bound, bound - 1];
      expect(table.boundFor(odd, even, open)).toBeUndefined();
      expect([bound, undefined]).toContain(table.boundFor(odd, even, settled));
      return table.boundFor(odd, even, settled) === bound;
    });
    expect(kept.length).toBeGreaterThan(2500);
  });

  test("nothing is kept from one position to the next", () => {
    const moves = randomConnectFour(16, new Random(2));
    const first = solveConnectFour(moves);
    expect(first.nodes).toBeGreaterThan(1000);
    expect(solveConnectFour(moves)).toEqual(first);
  });
});

describe("a batch", () => {
  test.each([24, 12])("of %i stones gives the same scores and nodes, in order", async (stones) => {
    const random = new Random(stones);
    const positions = range(1, 10).map((i) => randomConnectFour(stones + (i % 2), random));
    const alone = positions.map((moves) => solveConnectFour(moves));
    const heard: number[] = [];
    let last: number[] = [];
    const scores = await solveConnectFours(positions, {
      threads: 2,
      onOutputs: (some) => heard.push(...some),
      onProgress: (...progress) => (last = progress),
    });
    expect([scores, heard]).toEqual(Array(2).fill(alone.map(({ score }) => score)));
    expect(last).toEqual([10, 10, alone.reduce((sum, { nodes }) => sum + nodes, 0)]);
  });

  test("reports from inside a slow position, and can be stopped there", async () => {
    const controller = new AbortController();
    const job = solveConnectFours([""], {
      signal: controller.signal,
      onProgress: (_done, _total, nodes) => nodes > 0 && controller.abort(new Error("enough")),
    });
    await expect(job).rejects.toThrow("enough");
  });

  test("is checked before anything is solved", async () => {
    await expect(solveConnectFours(["", "48"])).rejects.toThrow('In "48", move 2');
  });
});
