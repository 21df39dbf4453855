import { madeBy, sortedLists, storedCases } from "backtracking-course/autograder";
import { generators } from "./cases.js";
import * as carelessCheck from "./wrong/careless-check.js";
import * as repeats from "./wrong/repeats.js";
import * as firstOnly from "./wrong/lecture-code.js";
import * as ignoresGiven from "./wrong/ignores-given.js";
import * as givenOnce from "./wrong/given-once.js";

export default storedCases(generators, {
  groups: ["distinct points", "coinciding points", "given points"],
  resultsFor: madeBy({ carelessCheck, repeats, firstOnly, ignoresGiven, givenOnce }, sortedLists),
});
