import { storedCases } from "backtracking-course/autograder";
import { generators } from "./cases.js";
import { mistakenOutputs } from "./rules.js";

export default storedCases(generators, {
  groups: ["small games", "ties and no solution"],
  resultsFor({ args }) {
    const [, wolves, lies, ...statements] = String(args[0]).trim().split(/\s+/).map(Number);
    return mistakenOutputs({ wolves, lies, statements });
  },
});
