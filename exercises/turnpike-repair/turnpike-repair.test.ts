// The public autograder: `npx backtrack check turnpike-repair`, or `npx vitest run exercises/turnpike-repair`.
import {
  autograder,
  equalsExpected,
  knownMistakes,
  sortedLists,
  storedGroups,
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

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  diagnose: knownMistakes(cases, HINTS, sortedLists),
});
