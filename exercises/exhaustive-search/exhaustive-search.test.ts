// The public autograder: `npx backtrack check exhaustive-search`, or `npx vitest run exercises/exhaustive-search`.
import { range } from "backtracking-course";
import {
  autograder,
  inSandbox,
  storedGroups,
  wrongAnswer,
  type Answer,
  type CheckCase,
} from "backtracking-course/autograder";
import { expect } from "vitest";
import cases from "./cases.json" with { type: "json" };
import { makeTree, type TreeData } from "./trees.js";

export async function responseTo(answer: Answer, question: number): Promise<string> {
  const { isTrue, reason } = Object(Object(await answer.call("quiz"))[question - 1]);
  if (typeof isTrue === "boolean" && ["a", "b", "c", "d"].includes(reason))
    return `${isTrue} ${reason}`;
  return wrongAnswer(
    `Question ${question} needs a response such as { isTrue: true, reason: "a" }.`,
  );
}

const SHAPES = {
  finite: "each node has 1 to 3 children",
  infinite: "each node has infinitely many children",
  mixed: "nodes have infinitely many children at depths 0, 3, 6, …, and otherwise 2",
};

export const checkCase: CheckCase = async (answer, { args, expected }) => {
  const data = args[0] as TreeData;
  const source = `(${makeTree})(${JSON.stringify(data)})`.replaceAll(/\s+/g, " ");
  const tree = inSandbox(source, `${SHAPES[data.kind]}; the goal is [${expected}]`);
  expect(await answer.call("findGoal", tree)).toEqual(expected);
};

export const publicTests = autograder(import.meta.url, {
  groups: {
    // Here a question passes if it is answered at all. Only the hidden tests know the key.
    ...Object.fromEntries(
      range(1, 6).map((n) => [
        `question ${n}`,
        async (answer: Answer) => void (await responseTo(answer, n)),
      ]),
    ),
    ...storedGroups(cases, checkCase),
  },
});
