// Each checker accepts a solution, and refuses it once it is spoilt in any way that makes it none.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as games from "../../src/index.js";
import * as puzzles from "../../src/index.js";
import { findAll, range, type Problem } from "../../src/search/index.js";
import { gameTrees, trueValue } from "../support/game-trees.js";
import { queensByFormula } from "../../src/puzzles/queens.js";

const ODD_NUMBERS = [...range(-1, 12), 1.5, Number.NaN, Infinity];
const every = <Choice, State>(problem: Problem<Choice, State>) => [...findAll(problem)];
const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b);

/** The list with one item changed, added, dropped, or swapped with the next. */
function spoilt<Item>(list: Item[], strangers: Item[]): Item[][] {
  return [
    ...strangers.map((item) => [...list, item]),
    ...list.flatMap((item, i) => [
      ...strangers.map((other) => list.with(i, other)),
      [...list, item],
      list.toSpliced(i, 1),
      list.toSpliced(i, 2, ...list.slice(i, i + 2).toReversed()),
    ]),
  ];
}

/** `solutions` is all that there are, and `keyOf` says which answers count as the same. */
function expectOnly<Item>(
  solutions: Item[][],
  strangers: Item[],
  check: (answer: Item[]) => string[],
  keyOf: (answer: Item[]) => unknown = String,
) {
  const real = new Set(solutions.map(keyOf));
  const answers = solutions.flatMap((solution) => [solution, ...spoilt(solution, strangers)]);
  expect(solutions.length).toBeGreaterThan(0);
  expect(
    answers.filter((answer) => real.has(keyOf(answer)) !== (check(answer).length === 0)),
  ).toEqual([]);
  expect(check(undefined as never)).toEqual([expect.stringContaining("did the search find")]);
}

const asSet = (numbers: number[]) => numbers.map(String).toSorted().join();

test.each([1, 4, 5, 6])("checkQueens, for n = %i", (n) => {
  expectOnly(every(puzzles.queens(n)), ODD_NUMBERS, (list) => puzzles.checkQueens(n, list));
});

test("checkQueens takes a large board, whether right or very wrong", () => {
  expect(puzzles.checkQueens(50_000, queensByFormula(50_000)!)).toEqual([]);
  expect(puzzles.checkQueens(50_000, range(1, 50_000))).toHaveLength(1000);
});

test("checkTurnpike", () => {
  const fromZero = (points: number[]) => asSet(points.map((point) => point - Math.min(...points)));
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(12), { minLength: 2, maxLength: 5 }), (road) => {
      const distances = puzzles.distancesBetween(road);
      const roads = every(puzzles.turnpike(distances)).map((path) =>
        puzzles.turnpikePoints(distances, path),
      );
      expectOnly(
        roads,
        ODD_NUMBERS,
        (points) => puzzles.checkTurnpike(distances, points),
        fromZero,
      );
    }),
    { numRuns: 30 },
  );
  expect(puzzles.checkTurnpike([0, 1, 1], [0, 0, 1])).toEqual(["two points are in the same place"]);
});

test("checkSubset", () => {
  const lists = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(lists.map(ascending), (weights) => {
      const target = weights[0] + weights.at(-1)!;
      const subsets = every(puzzles.subsetSum(weights, target)).map((path) =>
        puzzles.subsetOf(weights, path),
      );
      expectOnly(
        subsets,
        ODD_NUMBERS,
        (subset) => puzzles.checkSubset(weights, target, subset),
        asSet,
      );
    }),
    { numRuns: 30 },
  );
  expect(puzzles.checkSubset([2 ** 53, 1], 2 ** 53, [2 ** 53, 1])).toHaveLength(1);
});

test("checkKnapsack", () => {
  const item = fc.record({ weight: fc.integer({ min: 1, max: 9 }), value: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(item, { maxLength: 5 }), fc.nat(20), (items, capacity) => {
      const worth = (path: number[]) => puzzles.sumOf(path.map((take, i) => take * items[i].value));
      const packings = every(puzzles.knapsack(items, capacity));
      const value = worth(packings[0]);
      const check = (path: number[]) => puzzles.checkKnapsack(items, capacity, path, value);
      expectOnly(
        packings.filter((path) => worth(path) === value),
        ODD_NUMBERS,
        check,
      );
    }),
    { numRuns: 30 },
  );
});

test.each(["A + B = C", "A + A = B", "I + BB = ILL", "AB - C = C"])(
  "checkCryptarithm, for %s",
  (text) => {
    const strangers = [..."ABCIZa"].flatMap((variable) =>
      [-1, 0, 1, 5, 9, 10, 11, 0.5].map((value) => ({ variable, value })),
    );
    expectOnly(
      every(puzzles.cryptarithm(text)).slice(0, 40),
      strangers,
      (path) => puzzles.checkCryptarithm(text, path),
      (path) =>
        path
          .map(({ variable, value }) => variable + value)
          .toSorted()
          .join(),
    );
  },
);

test("a digit of 10 is none, even if the sum comes out", () => {
  const path = [4, 6, 10].map((value, i) => ({ variable: "ABC"[i], value }));
  expect(puzzles.checkCryptarithm("A + B = C", path)).toEqual(["C is 10, which is not a digit"]);
  expect(() => puzzles.inDigits("A + B = C", path)).toThrow("not a digit");
});

test("checkCover", () => {
  const options = [["a", "x"], ["b", "x"], ["a"], ["b", "c"], ["c"], ["b"]];
  const puzzle = { items: ["a", "b", "c"], secondary: ["x"], options };
  expectOnly(
    puzzles.findCovers(puzzle),
    ODD_NUMBERS,
    (chosen) => puzzles.checkCover(puzzle, chosen),
    asSet,
  );
  expect(() => puzzles.checkCover({ items: ["a"], options: [["a", "z"]] }, [0])).toThrow("no item");
});

test("checkSudoku", () => {
  const full = puzzles.solveSudoku(".".repeat(81))!.solution;
  const puzzle = `${".".repeat(9)}${full.slice(9)}`;
  const grids = spoilt([...full], [..."0159. \n"]).map((cells) => cells.join(""));
  const accepted = grids.filter((grid) => puzzles.checkSudoku(puzzle, grid).length === 0);
  expect(new Set(accepted)).toEqual(new Set([full]));
  expect(() => puzzles.checkSudoku(`${puzzle}5`, full)).toThrow("81 characters");
});

test("checkCrossword", () => {
  const [grid, words] = [
    ["...", ".#."],
    ["cat", "co", "to\r", "cot", "ta"],
  ];
  const problem = puzzles.satisfy(puzzles.crosswordModel(grid, words));
  const filled = every(problem).map((path) =>
    puzzles.crosswordGrid(grid, problem.valuesAfter(path)),
  );
  expectOnly(
    filled.map((rows) => [...rows.join("/")]),
    [..."ACOT.#/\n "],
    (marks) => puzzles.checkCrossword(grid, words, marks?.join("").split("/")),
  );
  expect(puzzles.checkCrossword(["..", ".."], ["bc"], ["A", "", "BC"])).toEqual([
    "the grid was changed",
  ]);
  expect(puzzles.checkCrossword([".#"], [], [".#"])).toEqual(["some square is still empty"]);
});

test("checkModel, with values that are arrays", () => {
  const squares = () => [
    [1, 1],
    [1, 2],
    [2, 1],
  ];
  const model: puzzles.Model<number[]> = {
    domains: { a: squares(), b: squares(), c: squares() },
    constraints: [{ allDifferent: ["a", "b"] }, { on: ["b", "c"], holds: (b, c) => b === c }],
  };
  const problem = puzzles.satisfy(model);
  const solutions = every(problem).map((path) => Object.values(problem.valuesAfter(path)));
  expect(solutions).toHaveLength(6);
  expectOnly(
    solutions,
    [...squares(), [2, 2], []],
    (list) => puzzles.checkModel(model, list && { a: list[0], b: list[1], c: list[2] }),
    (list) => JSON.stringify(list.slice(0, 3)),
  );
});

test("checkGame", () => {
  fc.assert(
    fc.property(gameTrees(), fc.constantFrom("max", "min"), (tree, root) => {
      const [game, isMax] = [games.treeGame(tree, root), root === "max"];
      const best = trueValue(tree, isMax);
      const isBest = (move: number | undefined) =>
        typeof tree === "number"
          ? move === undefined
          : move! - 1 in tree && trueValue(tree[move! - 1], !isMax) === best;
      const claims = [best, best + 1, best - 0.5, Number.NaN, undefined].flatMap((value) =>
        [undefined, 0, 1, 2, 3, 9, 1.5].map((move) => ({ value, move })),
      );
      expect(claims.filter((claim) => games.checkGame(game, claim).length === 0)).toEqual(
        claims.filter(({ value, move }) => value === best && isBest(move)),
      );
    }),
    { numRuns: 50 },
  );
});

test("checkGame refuses an occupied square, and knows a move by its contents", () => {
  const board = { ...games.ticTacToe(), start: "XXOOO.X.." };
  expect(games.checkGame(board, { value: 0, move: 6 })).toEqual([]);
  expect(games.checkGame(board, { value: 0, move: 4 })).toEqual(["the move is not legal"]);
  const pairs: games.Game<number, number[]> = {
    start: 0,
    moves: (total) => (total === 0 ? [[1, 2]] : []),
    play: (_, [a, b]) => a + b,
    isMaxTurn: () => true,
    score: (total) => total,
  };
  expect(games.checkGame(pairs, { value: 3, move: [1, 2] })).toEqual([]);
  expect(games.checkGame(pairs, { value: 3, move: [2, 1] })).toEqual(["the move is not legal"]);
});

test("checkConnectFour accepts just what play can reach with nobody winning", () => {
  const game = games.connectFour();
  fc.assert(
    fc.property(
      fc.string({ unit: fc.constantFrom(..."1234445670 "), size: "medium", maxLength: 20 }),
      (moves) => {
        const isLegal = [...moves].every((move, i) =>
          game.moves(moves.slice(0, i)).includes(Number(move)),
        );
        expect(games.checkConnectFour(moves).length === 0).toBe(isLegal && game.score(moves) === 0);
      },
    ),
  );
});
