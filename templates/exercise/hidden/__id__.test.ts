// The hidden autograder: the public tests, and then new cases from the instructor's seed.
import { autograder, generatedGroups } from "backtracking-course/autograder";
import { checkCase, publicTests } from "../../exercises/__id__/__id__.test.js";
import { generators } from "./cases.js";

autograder(import.meta.url, { after: publicTests, groups: generatedGroups(generators, checkCase) });
