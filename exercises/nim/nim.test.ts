// The public autograder: `npx backtrack check nim`, or `npx vitest run exercises/nim`.
import {
  autograder,
  storedGroups,
  wrongAnswer,
  type Answer,
  type Case,
  type CheckCase,
} from "backtracking-course/autograder";
import { expect } from "vitest";
import stored from "./cases.json" with { type: "json" };

export interface Expected {
  wins: boolean;
  /** Absent in the groups that do not ask for it. */
  plies?: number;
  /** Every move that is accepted, as "pile take"; none if the game is over. */
  moves: string[];
}

const cases: Record<string, Case[]> = stored;

const analysisOf = async (answer: Answer, { args }: Case) =>
  Object(await answer.call("analyse", ...args));

export const checkCase: CheckCase = async (answer, example) => {
  const { moves, ...values } = example.expected as Expected;
  const { wins, plies, move } = await analysisOf(answer, example);
  expect("plies" in values ? { wins, plies } : { wins }).toEqual(values);
  if (moves.length === 0) return expect({ move }).toEqual({ move: null });
  const given = [move?.pile, move?.take];
  if (given.every(Number.isInteger) && moves.includes(given.join(" "))) return;
  const [pile, take] = moves[0].split(" ");
  const { piles } = example.args[0] as { piles: number[] };
  if (Number.isInteger(move?.pile) && !(move.pile in piles)) {
    wrongAnswer(`There is no piles[${move.pile}]. The piles are numbered from 0.`);
  }
  const yours = given.every(Number.isInteger)
    ? `Taking ${move.take} from piles[${move.pile}]`
    : "That";
  wrongAnswer(`${yours} is not a best move. One is { pile: ${pile}, take: ${take} }.`);
};

/** Does the answer pass the test on every case of the group? */
async function always(
  answer: Answer,
  group: string,
  test: (given: Record<string, unknown>, expected: Expected) => boolean,
) {
  for (const example of cases[group]) {
    if (!test(await analysisOf(answer, example), example.expected as Expected)) return false;
  }
  return true;
}

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),

  async diagnose(answer) {
    const rightWinner = (group: string) =>
      always(answer, group, (given, { wins }) => given.wins === wins);
    if (!(await rightWinner("one pile")) || !(await rightWinner("several piles"))) return undefined;
    if (!(await rightWinner("misère"))) {
      return "Normal play is right, and misère is not. Only the value of a finished game changes; the winner does not simply swap.";
    }
    const timed = "quickest win, slowest loss";
    if (await always(answer, timed, (given, { plies }) => given.plies === plies)) return undefined;
    return "The winners are right, and the plies are not. A winner takes the fewest plies, and a loser the most.";
  },
});
