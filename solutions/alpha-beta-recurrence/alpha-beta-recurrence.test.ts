// The hidden autograder: new cases for each group, made from solutions/seed.txt.
import { autograder, generatedGroups, wrongAnswer } from "backtracking-course/autograder";
import {
  checkCase,
  claimsOf,
  proofOf,
  publicTests,
} from "../../exercises/alpha-beta-recurrence/alpha-beta-recurrence.test.js";
import { trueClaims, usualProof } from "./alpha-beta-recurrence.js";
import { generators } from "./cases.js";

autograder(import.meta.url, {
  after: publicTests,
  groups: {
    ...generatedGroups(generators, checkCase),
    async "the usual proof"(answer) {
      const { order, invalidStep } = usualProof();
      if ((await proofOf(answer)) !== `${order} ${invalidStep}`)
        wrongAnswer("The order, or the invalid step, is not right.");
    },
    async "what is true"(answer) {
      if ((await claimsOf(answer)) !== trueClaims())
        wrongAnswer("These are not just the true claims.");
    },
  },
});
