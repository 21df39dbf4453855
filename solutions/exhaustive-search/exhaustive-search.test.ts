// The hidden autograder: new cases for each group, made from solutions/seed.txt.
import {
  autograder,
  generatedGroups,
  wrongAnswer,
  type Answer,
} from "backtracking-course/autograder";
import {
  checkCase,
  publicTests,
  responseTo,
} from "../../exercises/exhaustive-search/exhaustive-search.test.js";
import { generators } from "./cases.js";
import { quiz } from "./exhaustive-search.js";

const questions = quiz().map((key, i) => [
  `question ${i + 1}`,
  async (answer: Answer) => {
    if ((await responseTo(answer, i + 1)) === `${key!.isTrue} ${key!.reason}`) return;
    wrongAnswer("The truth value, or its reason, is not right.");
  },
]);

autograder(import.meta.url, {
  after: publicTests,
  groups: { ...Object.fromEntries(questions), ...generatedGroups(generators, checkCase) },
});
