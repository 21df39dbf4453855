// The answer as an autograder sees it, and the reading of a failed test as feedback.
import { AnswerFailure } from "../sandbox/failure.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { Feedback } from "../results/verdict.js";
import { callText, comparison } from "./spell.js";

export interface Answer {
  /** Calls a function that the answer exports. The result is whatever came back: check its type. */
  call(name: string, ...args: unknown[]): Promise<unknown>;
}

export type Check = (answer: Answer) => Promise<void>;

const LONGEST_MESSAGE = 600;

/** Runs a check. If the answer fails it, says how, with the last call that the check made. */
export async function failureOf(
  check: Check,
  sandbox: Sandbox,
  isWarm = false,
): Promise<AnswerFailure | undefined> {
  let last: AnswerFailure["call"];
  let calls = 0;
  const answer: Answer = {
    async call(name, ...args) {
      calls++;
      last = { name, args };
      return (await sandbox.call(name, args, isWarm)).value;
    },
  };
  try {
    await check(answer);
    return undefined;
  } catch (error) {
    const { verdict, feedback } = asFailure(error);
    if (verdict === "compile-error" || !last) return new AnswerFailure(verdict, feedback);
    const told = { ...feedback, call: callText(last), callsPassed: calls - 1 };
    return new AnswerFailure(verdict, told, last);
  }
}

function asFailure(error: unknown): AnswerFailure {
  if (error instanceof AnswerFailure) return error;
  if (!(error instanceof Error) || error.name !== "AssertionError") throw error;
  // `expect(value, "words")` puts its words in front of vitest's own.
  const [, words, claim = error.message] = /^([^]+?): (expected [^]*)/.exec(error.message) ?? [];
  const { expected, actual, showDiff } = error as Error & Record<string, unknown>;
  const feedback: Feedback =
    showDiff && isEquality(claim)
      ? { message: words ?? "", ...comparison(expected, actual) }
      : { message: [words, claim].filter(Boolean).join(": ").slice(0, LONGEST_MESSAGE) };
  return new AnswerFailure("wrong-answer", feedback);
}

/** vitest gives `expected` for `.not.toBe`, `.toContain` and others too, where it is no right result. */
function isEquality(claim: string): boolean {
  const bare = claim.replaceAll(/'(\\.|[^'\\])*'/g, "");
  return (
    !/ not to | to not /.test(bare) &&
    / to ((deeply|strictly) )?equal | Object\.is | to match object /.test(bare)
  );
}
