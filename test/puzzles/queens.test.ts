import { expect, test } from "vitest";
import { checkQueens, queens, queensByFormula } from "../../src/puzzles/queens.js";
import { explore, findAll, range } from "../../src/search/index.js";
import { product } from "../support/brute-force.js";

test.each(range(1, 6))("the search finds just what the checker accepts, for n = %i", (n) => {
  const accepted = product(range(1, n).map(() => range(1, n))).filter(
    (list) => checkQueens(n, list).length === 0,
  );
  expect([...findAll(queens(n))]).toEqual(accepted);
});

test("the published counts (OEIS A000170)", () => {
  const counts = range(1, 11).map((n) => explore(queens(n)).stats.solutions);
  expect(counts).toEqual([1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680]);
});

test("the tree for eight queens", () => {
  expect(explore(queens(8)).stats).toMatchObject({
    nodes: 2057,
    tried: 15_720,
    nodesByDepth: [1, 8, 42, 140, 344, 568, 550, 312, 92],
  });
});

test("the formula solves every board that can be solved", () => {
  const faulty = range(1, 120).filter((n) => checkQueens(n, queensByFormula(n) ?? []).length > 0);
  expect(faulty).toEqual([2, 3]);
});

test("the checker says what is wrong", () => {
  expect(checkQueens(4, [1, 3, 4, 1])).toEqual([
    "the queens in rows 2 and 3 share a diagonal",
    "the queens in rows 1 and 4 share a column",
    "the queens in rows 2 and 4 share a diagonal",
  ]);
  expect(checkQueens(4, [1, 3, 0, 2])[0]).toContain("row 3 is off the board");
  expect(checkQueens(4, [2, 4, 1])).toEqual(["the board needs 4 queens, not 3"]);
  expect(() => queens(2.5)).toThrow("whole number");
});
