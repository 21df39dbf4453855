import { range, sumOf, type Random } from "backtracking-course";
import {
  sortedLists,
  until,
  withoutOne,
  type Case,
  type Generators,
  type SmallInputs,
} from "backtracking-course/autograder";
import { subsets } from "./distinct-subsets.js";

type Input = [weights: number[], target: number];

const solved = (args: Input): Case => ({
  name: "subsets",
  args,
  expected: sortedLists(subsets(...args)),
});

function hasSubsets(least: number, most = 60): (input: Input) => boolean {
  return (input) => subsets(...input).length >= least && subsets(...input).length <= most;
}

function repeated(random: Random, count: number): Input {
  const values = [random.integer(1, 4), random.integer(5, 9), random.integer(10, 13)];
  const weights = range(1, count).map(() => random.pick(values));
  return [weights, random.integer(1, sumOf(weights))];
}

function unsorted(random: Random, count: number): Input {
  const weights = random.shuffled(range(1, 20)).slice(0, count);
  return [weights, random.integer(1, sumOf(weights))];
}

/** Few values, so few subsets; but each can be picked from the copies in billions of ways. */
function manyCopies(random: Random, copies: number): Input {
  const values = random.shuffled(range(50, 200)).slice(0, 4);
  const weights = random.shuffled(range(1, copies).flatMap(() => values));
  return [weights, sumOf(weights.slice(0, 2 * copies))];
}

/** Almost everything must be taken, so no branch ever overshoots. */
function nearTheTotal(random: Random, count: number): Input {
  const values = random.shuffled(range(100, 999)).slice(0, count);
  const weights = random.shuffled([...values, ...values.slice(0, 5)]);
  return [weights, sumOf(weights) - values[0] - random.integer(0, 1) * values[7]];
}

export const generators: Generators = {
  "unsorted weights": (random) =>
    [
      until(() => unsorted(random, 3), hasSubsets(0, 0)),
      ...[3, 4, 5, 6, 8, 10].map((n) =>
        until(() => unsorted(random, n), hasSubsets(n < 5 ? 1 : 2)),
      ),
    ].map(solved),
  "repeated weights": (random) =>
    [3, 4, 5, 6, 8, 10, 12]
      .map((n) => until(() => repeated(random, n), hasSubsets(n < 6 ? 1 : 2)))
      .map(solved),
  // The first is small, so that an answer with repeats is told so before it fills its memory.
  "many copies": (random) =>
    [3, 10, 12].map((n) => until(() => manyCopies(random, n), hasSubsets(1))).map(solved),
  "near the total": (random) =>
    [40, 45, 50].map((n) => until(() => nearTheTotal(random, n), hasSubsets(1))).map(solved),
};

export const small: SmallInputs<Input> = {
  inputs: (random) =>
    range(1, 6).flatMap((n) =>
      range(1, 8).flatMap(() => [unsorted(random, n), repeated(random, n)]),
    ),
  simpler: ([weights, target]) =>
    withoutOne(weights)
      .flatMap((rest, i): Input[] => [
        [rest, target],
        [rest, target - weights[i]],
      ])
      .filter(([rest, goal]) => rest.length > 0 && goal > 0),
  solved,
};
