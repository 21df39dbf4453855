import { distancesBetween, range, type Random } from "backtracking-course";
import {
  sortedLists,
  until,
  withoutOne,
  type Case,
  type Generators,
  type SmallInputs,
} from "backtracking-course/autograder";
import { allRoads } from "./turnpike-repair.js";
import { allRoads as carelessly } from "./wrong/careless-check.js";

type Input = [distances: number[], given: number[]];

const solved = (args: Input): Case => ({
  name: "allRoads",
  args,
  expected: sortedLists(allRoads(...args)),
});

const distinct = (random: Random, count: number, width = 2 * count): number[] => [
  0,
  ...random.shuffled(range(1, width)).slice(0, count - 1),
];

function coinciding(random: Random, count: number): number[] {
  const points = distinct(random, count - 1, count + 2);
  return [...points, random.pick(points)];
}

function inputFor(random: Random, points: number[], given: number[] = []): Input {
  return [random.shuffled(distancesBetween(points)), given];
}

const isLopsided = (input: Input): boolean => allRoads(...input).length > 1;

/** On the way, some point needs a distance twice where there is only one. */
function needingTwice(random: Random, make: () => number[]): Input {
  return until(
    () => inputFor(random, make()),
    (input) => carelessly(...input).length < allRoads(...input).length,
  );
}

function impossible(random: Random, count: number): Input {
  const spoilt = (): Input => [
    inputFor(random, distinct(random, count))[0].with(0, random.integer(1, 6)),
    [],
  ];
  return until(spoilt, (input) => allRoads(...input).length === 0);
}

/** Two points are mirror images of each other, so they can be placed in either order. */
function withMirrorPair(random: Random, count: number): Input {
  const hasPair = (points: number[]): boolean =>
    points.some(
      (p) => p > 0 && 2 * p < Math.max(...points) && points.includes(Math.max(...points) - p),
    );
  return until(
    () =>
      inputFor(
        random,
        until(() => distinct(random, count), hasPair),
      ),
    isLopsided,
  );
}

/** Of the two mirror images, the given points leave one, or none. */
function withGiven(random: Random, count: number, copies: number, roads: number): Input {
  const make = (): Input => {
    const points = coinciding(random, count);
    return inputFor(random, points, Array<number>(copies).fill(random.pick(points)));
  };
  return until(make, (input) => isLopsided([input[0], []]) && allRoads(...input).length === roads);
}

/** Many points at each of two mirror-image places: billions of orders, and one result. */
function crowded(random: Random, copies: number): Input {
  const [width, near] = [random.integer(60, 99), random.integer(5, 12)];
  const crowd = range(1, copies).flatMap(() => [near, width - near]);
  return inputFor(random, [0, width, ...crowd, random.integer(15, 25)]);
}

export const generators: Generators = {
  "distinct points": (random) =>
    [
      ...[3, 4].map((n) => until(() => inputFor(random, distinct(random, n)), isLopsided)),
      impossible(random, 4),
      withMirrorPair(random, 5),
      inputFor(
        random,
        range(0, 4).map((i) => 3 * i),
      ),
      needingTwice(random, () => distinct(random, 6, 10)),
      withMirrorPair(random, 8),
    ].map(solved),
  "coinciding points": (random) =>
    [
      ...[3, 4].map((n) => until(() => inputFor(random, coinciding(random, n)), isLopsided)),
      inputFor(
        random,
        range(1, random.integer(3, 5)).map(() => 0),
      ),
      needingTwice(random, () => coinciding(random, 6)),
      ...[6, 8].map((n) => inputFor(random, coinciding(random, n))),
    ].map(solved),
  "given points": (random) =>
    [
      [4, 1, 1],
      [4, 2, 0],
      [5, 2, 1],
      [6, 1, 2],
      [7, 1, 1],
    ]
      .map(([count, copies, roads]) => withGiven(random, count, copies, roads))

      .map(solved),
  "long roads": (random) =>
    [25, 30].map((n) => solved(inputFor(random, distinct(random, n, 100_000)))),
  // The first is small, so that an answer with repeats is told so before it fills its memory.
  "crowded roads": (random) => [2, 18].map((copies) => solved(crowded(random, copies))),
};

interface Road {
  points: number[];
  given: number[];
}

export const small: SmallInputs<Road> = {
  inputs: (random) =>
    range(3, 7).flatMap((n) =>
      range(1, 12).map((i) => {
        const points = (i % 2 ? distinct : coinciding)(random, n);
        return { points, given: range(1, i % 3).map(() => random.pick(points)) };
      }),
    ),
  simpler: ({ points, given }) => [
    ...withoutOne(given).map((fewer) => ({ points, given: fewer })),
    ...withoutOne(points).flatMap((fewer) => (fewer.length > 1 ? [{ points: fewer, given }] : [])),
  ],
  solved: ({ points, given }) => solved([distancesBetween(points), given]),
};
