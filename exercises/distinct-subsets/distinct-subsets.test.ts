// The public autograder: `npx backtrack check distinct-subsets`, or `npx vitest run exercises/distinct-subsets`.
import {
  autograder,
  eachOnce,
  equalsExpected,
  isPartOf,
  knownMistakes,
  sortedLists,
  storedGroups,
  withoutSome,
  wrongAnswer,
  type Shrinking,
} from "backtracking-course/autograder";
import cases from "./cases.json" with { type: "json" };

const HINTS = {
  lectureCode: "The bound on the next weight needs ascending weights, and these are not sorted.",
  sortedAsText: "sort() with no comparison sorts numbers as text, so 10 comes before 9.",
  repeats:
    "The right subsets are there, but some more than once. Equal weights are interchangeable.",
  oneCopy: "You use each value at most once. A weight that is listed twice may be used twice.",
};

export const checkCase = equalsExpected(sortedLists);

const total = (weights: number[]) => weights.reduce((sum, weight) => sum + weight, 0);

const shrinking: Shrinking = {
  simpler({ args }) {
    const [weights, target] = args as [number[], number];
    return withoutSome(weights)
      .flatMap((rest) =>
        [target, target - total(weights) + total(rest)].map((goal) => ({ rest, goal })),
      )
      .filter(({ rest, goal }) => rest.length > 0 && goal > 0)
      .map(({ rest, goal }) => [rest, goal]);
  },
  checkResult({ args }, result) {
    const [weights, target] = args as [number[], number];
    for (const way of eachOnce(result)) {
      if (!isPartOf(way, weights))
        wrongAnswer(`You return [${way}], but the weights do not have all of these.`);
      if (total(way) !== target)
        wrongAnswer(`You return [${way}], which adds up to ${total(way)}.`);
    }
  },
};

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  shrinking,
  diagnose: knownMistakes(cases, HINTS, sortedLists),
});
