import { madeBy, sortedLists, storedCases } from "backtracking-course/autograder";
import { generators } from "./cases.js";
import * as lectureCode from "./wrong/lecture-code.js";
import * as sortedAsText from "./wrong/sorted-as-text.js";
import * as repeats from "./wrong/repeats.js";
import * as oneCopy from "./wrong/one-copy.js";

export default storedCases(generators, {
  groups: ["unsorted weights", "repeated weights"],
  resultsFor: madeBy({ lectureCode, sortedAsText, repeats, oneCopy }, sortedLists),
});
