// The public autograder: `npx backtrack check alpha-beta-recurrence`, or `npx vitest run exercises/alpha-beta-recurrence`.
import { alphaBeta, treeGame, type Tree } from "backtracking-course";
import {
  autograder,
  equalsExpected,
  knownMistakes,
  storedGroups,
  wrongAnswer,
  type Answer,
  type CheckCase,
  type Shrinking,
} from "backtracking-course/autograder";
import { expect } from "vitest";
import cases from "./cases.json" with { type: "json" };

const HINTS = {
  noDeepCuts: "These are the leaves read without deep cuts. Pass both α and β all the way down.",
  noCutOnTies: "You cut only when α > β. Cut when α ≥ β.",
};

const sorted = (letters: string) =>
  letters.toUpperCase().replaceAll(/[\s,]/g, "").split("").toSorted().join("");

export async function proofOf(answer: Answer): Promise<string> {
  const { order, invalidStep } = Object(await answer.call("usualProof"));
  if (
    typeof order !== "string" ||
    sorted(order) !== "ABCDEF" ||
    typeof invalidStep !== "string" ||
    !/^[A-F]$/i.test(invalidStep)
  ) {
    wrongAnswer(
      "order must have each letter from A to F once, and invalidStep must be one of them.",
    );
  }
  return `${order.replaceAll(/[\s,]/g, "")} ${invalidStep}`.toUpperCase();
}

export async function claimsOf(answer: Answer): Promise<string> {
  const claims = await answer.call("trueClaims");
  if (typeof claims === "string" && /^(?=.)U?V?W?X?Y?Z?$/.test(sorted(claims)))
    return sorted(claims);
  return wrongAnswer("Give one or more different letters from U to Z.");
}

/** The same for any two orders of one game. `like` keeps it from following a result without end. */
function orderless(tree: unknown, like: Tree): string {
  if (typeof like === "number") return typeof tree === "number" ? String(tree) : "?";
  if (!Array.isArray(tree) || tree.length !== like.length) return "?";
  return `[${Array.from(tree, (child) => orderless(child, like[0])).toSorted()}]`;
}

function checkSameGame(result: unknown, tree: Tree): void {
  if (orderless(result, tree) !== orderless(tree, tree)) {
    wrongAnswer(
      "This is another game. Reorder the items of each list, and move nothing between lists.",
    );
  }
}

export const checkCase: CheckCase = async (answer, example) => {
  const { name, args, expected } = example;
  if (name === "leavesRead") return equalsExpected()(answer, example);
  const result = await answer.call(name, ...args);
  if (name === "recurrence") return expect(result).toEqual(BigInt(expected as string));
  if (name === "growthRate") {
    const isClose = typeof result === "number" && Math.abs(result - Number(expected)) < 1e-6;
    return expect(isClose ? expected : result).toEqual(expected);
  }
  checkSameGame(result, args[0] as Tree);
  const { leaves } = alphaBeta(treeGame(result as Tree)).stats;
  if (leaves !== expected)
    wrongAnswer(`In your order alpha-beta reads ${leaves} leaves; ${expected} are enough.`);
};

const shrinking: Shrinking = {
  simpler: ({ args: [tree] }) =>
    Array.isArray(tree) ? tree.filter(Array.isArray).map((child) => [child]) : [],
  checkResult({ name, args }, result) {
    if (name !== "leavesRead") checkSameGame(result, args[0] as Tree);
  },
};

export const publicTests = autograder(import.meta.url, {
  groups: {
    // Here these two pass if they are answered at all. Only the hidden tests know the key.
    "the usual proof": async (answer) => void (await proofOf(answer)),
    "what is true": async (answer) => void (await claimsOf(answer)),
    ...storedGroups(cases, checkCase),
  },
  shrinking,
  diagnose: knownMistakes(cases, HINTS),
});
