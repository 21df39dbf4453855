// The public autograder: `npx backtrack check distinct-subsets`, or `npx vitest run exercises/distinct-subsets`.
import {
  autograder,
  equalsExpected,
  knownMistakes,
  sortedLists,
  storedGroups,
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

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  diagnose: knownMistakes(cases, HINTS, sortedLists),
});
