import { madeBy, storedCases } from "backtracking-course/autograder";
import { generators } from "./cases.js";
import * as noDeepCuts from "./wrong/no-deep-cuts.js";
import * as noCutOnTies from "./wrong/no-cut-on-ties.js";

export default storedCases(generators, {
  groups: ["the leaves read"],
  resultsFor: madeBy({ noDeepCuts, noCutOnTies }),
});
