// Single calls of a student's answer, for a cell. They are confined as in grading, so a loop in the
// answer cannot take the cell with it.
import type { Recording } from "../../charts/calls/recording.js";
import { feedbackLines } from "../results/feedback-text.js";
import type { Feedback, Verdict } from "../results/verdict.js";
import { AnswerFailure } from "../sandbox/failure.js";
import type { Sandbox } from "../sandbox/sandbox.js";

export interface Attempt {
  /** What the function returned, if it did. */
  value?: unknown;
  cpuMilliseconds?: number;
  printed?: string;
  /** Why it did not. */
  failure?: Feedback & { verdict: Verdict };
}

export interface Timings {
  times: number[];
  /** Why there are fewer times than calls. */
  remark?: string;
}

/** As much as a cell shows. */
const LONGEST_OUTPUT = 200_000;

/** One call, with what it prints. It closes the sandbox. */
export async function attempt(sandbox: Sandbox, name: string, args: unknown[]): Promise<Attempt> {
  try {
    const made = await silentAttempt(sandbox, name, args);
    const printed = await sandbox.printedBy(name, args, LONGEST_OUTPUT);
    if (!printed) return made;
    return made.failure ? { failure: { ...made.failure, printed } } : { ...made, printed };
  } finally {
    sandbox.close();
  }
}

/** The time of each call, up to the first that fails. */
export async function timings(
  sandbox: Sandbox,
  name: string,
  calls: unknown[][],
): Promise<Timings> {
  const times: number[] = [];
  for (const args of calls) {
    // Each call gets a new runner, where the engine has not yet made the answer's code fast.
    const made = silentAttempt(sandbox, name, args).finally(() => sandbox.close());
    const { cpuMilliseconds, failure } = await made;
    if (failure) {
      const remark = `Stopped at input ${times.length + 1} of ${calls.length}. ${failure.message}`;
      return { times, remark };
    }
    // The clock may read 0, for which a log scale has no place.
    times.push(Math.max(cpuMilliseconds!, 0.1));
  }
  return { times };
}

/** The steps of one call. If there are none to show, the error says why, as a check would. */
export async function recordingOf(
  sandbox: Sandbox,
  name: string,
  args: unknown[],
): Promise<Recording> {
  try {
    return await sandbox.record(name, args);
  } catch (error) {
    if (!(error instanceof AnswerFailure)) throw error;
    const { failure } = await silentAttempt(sandbox, name, args).finally(() => sandbox.close());
    const lines = feedbackLines(failure ?? error.feedback);
    throw new Error(["There are no steps to show.", ...lines].join("\n"), { cause: error });
  }
}

async function silentAttempt(sandbox: Sandbox, name: string, args: unknown[]): Promise<Attempt> {
  try {
    return await sandbox.call(name, args);
  } catch (error) {
    if (!(error instanceof AnswerFailure)) throw error;
    return { failure: { verdict: error.verdict, ...error.feedback } };
  }
}
