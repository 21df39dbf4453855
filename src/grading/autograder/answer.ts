// The answer as an autograder sees it, and the reading of a failed test as feedback.
import { inspect } from "node:util";
import type { Feedback } from "../results.js";
import { AnswerFailure } from "../sandbox/failure.js";
import type { Sandbox } from "../sandbox/sandbox.js";

export interface Answer {
  /** Calls a function that the answer exports. The result is whatever came back: check its type. */
  call(name: string, ...args: unknown[]): Promise<unknown>;
}

export type Check = (answer: Answer) => Promise<void>;

const LONGEST_CALL = 5000;
const LONGEST_VALUE = 600;

/** Runs a check. If the answer fails it, says how, with the last call that the check made. */
export async function failureOf(
  check: Check,
  sandbox: Sandbox,
  isWarm = false,
): Promise<AnswerFailure | undefined> {
  let last: { name: string; args: unknown[]; printed?: string } | undefined;
  let calls = 0;
  const answer: Answer = {
    async call(name, ...args) {
      calls++;
      last = { name, args };
      const { value, printed } = await sandbox.call(name, args, isWarm);
      last = { name, args, printed };
      return value;
    },
  };
  try {
    await check(answer);
    return undefined;
  } catch (error) {
    const { verdict, feedback } = asFailure(error);
    if (verdict === "compile-error" || !last) return new AnswerFailure(verdict, feedback);
    const call = `${last.name}(${last.args.map((arg) => spell(arg, LONGEST_CALL)).join(", ")})`;
    const printed = last.printed || undefined;
    return new AnswerFailure(verdict, { printed, ...feedback, call, callsPassed: calls - 1 });
  }
}

function asFailure(error: unknown): AnswerFailure {
  if (error instanceof AnswerFailure) return error;
  if (!(error instanceof Error) || error.name !== "AssertionError") throw error;
  // `expect(value, "words")` puts its words in front of vitest's own.
  const words = /^([^]+?): expected /.exec(error.message)?.[1];
  const { expected, actual, showDiff } = error as Error & Record<string, unknown>;
  const feedback: Feedback = showDiff
    ? { message: words ?? "", expected: spell(expected), actual: spell(actual) }
    : { message: words ?? error.message.slice(0, LONGEST_VALUE) };
  return new AnswerFailure("wrong-answer", feedback);
}

function spell(value: unknown, longest = LONGEST_VALUE): string {
  const text =
    typeof value === "string"
      ? JSON.stringify(value)
      : inspect(value, { depth: 8, compact: true, breakLength: Infinity, maxArrayLength: 1000 });
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
