// The public autograder. Students get this file and cases.json, so neither may hold a solver.
import {
  autograder,
  equalsExpected,
  orAnswered,
  storedGroups,
} from "backtracking-course/autograder";
import cases from "./cases.json" with { type: "json" };

export const checkCase = equalsExpected();

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, orAnswered(checkCase)),
});
