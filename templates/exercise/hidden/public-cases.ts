// What `backtrack verify --store` writes to the public cases.json. It leaves out the results of
// each group that has "hasKey" in exercise.json.
import { storedCases } from "backtracking-course/autograder";
import { generators } from "./cases.js";

export default storedCases(generators);
