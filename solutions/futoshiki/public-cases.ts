import { storedCases } from "backtracking-course/autograder";
import { generators } from "./cases.js";

export default storedCases(generators);
