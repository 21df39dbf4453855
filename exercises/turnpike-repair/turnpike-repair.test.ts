// The public autograder: `npx backtrack check turnpike-repair`, or `npx vitest run exercises/turnpike-repair`.
import {
  autograder,
  eachOnce,
  equalsExpected,
  isPartOf,
  knownMistakes,
  sortedLists,
  storedGroups,
  withoutOne,
  wrongAnswer,
  type Shrinking,
} from "backtracking-course/autograder";
import cases from "./cases.json" with { type: "json" };

const HINTS = {
  carelessCheck:
    "A point can need one distance twice. Check that there are enough copies, not just one.",
  repeats:
    "The right roads are there, but some more than once: the same points can be placed in two orders.",
  firstOnly: "You stop at the first road. All are asked for, mirror images too.",
  ignoresGiven: "Some of these roads lack a given point.",
  givenOnce: "A point that is given twice must be on the road twice.",
};

export const checkCase = equalsExpected(sortedLists);

const distancesOf = (road: number[]) =>
  road.flatMap((a, i) => road.slice(0, i).map((b) => Math.abs(a - b)));

const shrinking: Shrinking = {
  /** Any few of the distances are the points of a shorter road. */
  simpler({ args }) {
    const [distances, given] = args as number[][];
    const roads = distances
      .slice(0, 8)
      .flatMap((_, i) => [distances.slice(0, i + 1), distances.slice(-i - 1)]);
    return [
      ...roads
        .map((points) => [distancesOf([0, ...points]), points.slice(0, given.length)])
        .filter(([fewer]) => fewer.length < distances.length),
      ...withoutOne(given).map((fewer) => [distances, fewer]),
    ];
  },
  checkResult({ args }, result) {
    const [distances, given] = args as number[][];
    for (const road of eachOnce(result)) {
      const own = distancesOf(road);
      if (own.length !== distances.length || !isPartOf(own, distances))
        wrongAnswer(`You return [${road}], which has other distances.`);
      if (!isPartOf(given, road)) wrongAnswer(`You return [${road}], which lacks a given point.`);
    }
  },
};

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  shrinking,
  diagnose: knownMistakes(cases, HINTS, sortedLists),
});
