import { alphaBeta, range, treeGame, type Random } from "backtracking-course";
import { until, type Case, type Generators } from "backtracking-course/autograder";
import { growthRate, leavesRead, recurrence } from "./alpha-beta-recurrence.js";

type Tree = number | Tree[];

/** Few different leaves, so that ties are common. */
function randomTree(random: Random, depth: number, branching: () => number): Tree {
  if (depth === 0) return random.integer(-5, 9);
  return range(1, branching()).map(() => randomTree(random, depth - 1, branching));
}

const leavesOf = (tree: Tree, rules = {}): number => alphaBeta(treeGame(tree), rules).stats.leaves;

function toSearch(random: Random, depth: number, weakerRule: object): Case {
  const make = (): Tree => randomTree(random, depth, () => random.integer(1, depth > 3 ? 2 : 3));
  const tree = until(make, (made) => leavesOf(made, weakerRule) > leavesOf(made));
  return { name: "leavesRead", args: [tree], expected: leavesRead(tree) };
}

function toReorder(random: Random, b: number, d: number): Case {
  const expected = b ** Math.ceil(d / 2) + b ** Math.floor(d / 2) - 1;
  const tree = until(
    () => randomTree(random, d, () => b),
    (made) => leavesOf(made) > expected,
  );
  return { name: "bestOrder", args: [tree], expected };
}

export const generators: Generators = {
  "the recurrence": (random) =>
    [0, 1, 2, random.integer(3, 9), random.integer(90, 150), random.integer(200, 300)].map((d) => {
      const b = random.integer(2, 40);
      return { name: "recurrence", args: [b, d], expected: String(recurrence(b, d)) };
    }),
  "its growth rate": (random) =>
    [random.integer(2, 9), random.integer(10, 99), random.integer(100, 400)].map((b) => ({
      name: "growthRate",
      args: [b],
      expected: growthRate(b),
    })),
  "the leaves read": (random) => [
    ...[2, 3, 3].map((depth) => toSearch(random, depth, { cutOnTies: false })),
    ...[4, 5, 6].map((depth) => toSearch(random, depth, { deepCuts: false })),
  ],
  "the best order": (random) =>
    [
      [2, 2],
      [3, 2],
      [2, 3],
      [2, 4],
      [3, 4],
      [2, 7],
    ].map(([b, d]) => toReorder(random, b, d)),
};
