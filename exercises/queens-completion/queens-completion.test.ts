// The public autograder: `npx backtrack check queens-completion`, or `npx vitest run exercises/queens-completion`.
import { checkQueens, range } from "backtracking-course";
import {
  autograder,
  equalsExpected,
  knownMistakes,
  storedGroups,
  withoutSome,
  wrongAnswer,
  type CheckCase,
  type Shrinking,
} from "backtracking-course/autograder";
import cases from "./cases.json" with { type: "json" };

const HINTS = {
  lectureCode:
    "This is the count for an empty board: the givens and the blocked squares are ignored.",
  ignoresBlocks: "You let a queen stand on a blocked square.",
  trustsGivens: "The given queens may attack each other, and then there is no completion.",
  firstGivenOnly: "A row may hold two given queens, and then there is no completion.",
};

function faultsOf(board: string[], placement: unknown): string[] {
  if (!Array.isArray(placement))
    return ["this board can be completed, so return a list of columns"];
  const faults = checkQueens(board.length, placement);
  if (faults.length > 0) return faults;
  return board.flatMap((row, i) => {
    if (row[placement[i] - 1] === "#") return `the queen in row ${i + 1} is on a blocked square`;
    const hasMoved = row.split("").some((square, j) => square === "Q" && j !== placement[i] - 1);
    return hasMoved ? `a given queen in row ${i + 1} is missing` : [];
  });
}

/** For `complete`, a case stores only `true` or `null`: any completion is accepted. */
export const checkCase: CheckCase = async (answer, example) => {
  if (example.expected !== true) return equalsExpected()(answer, example);
  const [fault] = faultsOf(
    example.args[0] as string[],
    await answer.call("complete", ...example.args),
  );
  if (fault) wrongAnswer(`Not a completion: ${fault}.`);
};

const shrinking: Shrinking = {
  /** A corner of the board, or the board with fewer givens and blocks. */
  simpler({ args }) {
    const board = args[0] as string[];
    const corners = range(1, board.length - 1).flatMap((n) => [
      board.slice(0, n).map((row) => row.slice(0, n)),
      board.slice(-n).map((row) => row.slice(-n)),
    ]);
    const marks = [...board.join("").matchAll(/[Q#]/g)].map(({ index }) => index);
    const withOnly = (kept: number[]) =>
      board.map((row, i) =>
        row.replaceAll(/./g, (square, j) => (kept.includes(i * row.length + j) ? square : ".")),
      );
    return [...corners, ...withoutSome(marks).map(withOnly)].map((smaller) => [smaller]);
  },
  checkResult({ name, args }, result) {
    const [fault] =
      name === "complete" && Array.isArray(result) ? faultsOf(args[0] as string[], result) : [];
    if (fault) wrongAnswer(`Not a completion: ${fault}.`);
  },
};

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  shrinking,
  diagnose: knownMistakes(cases, HINTS),
});
