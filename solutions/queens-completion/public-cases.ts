import { madeBy, storedCases } from "backtracking-course/autograder";
import { generators } from "./cases.js";
import * as lectureCode from "./wrong/lecture-code.js";
import * as ignoresBlocks from "./wrong/ignores-blocks.js";
import * as trustsGivens from "./wrong/trusts-givens.js";
import * as firstGivenOnly from "./wrong/first-given-only.js";

export default storedCases(generators, {
  groups: ["counting", "clashing givens"],
  resultsFor: madeBy({ lectureCode, ignoresBlocks, trustsGivens, firstGivenOnly }),
});
