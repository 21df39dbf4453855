// One call of a student's answer from a cell. It is confined as in grading, so a loop in the answer
// cannot take the kernel with it.
import { AnswerFailure } from "../../sandbox/failure.js";
import type { Sandbox } from "../../sandbox/sandbox.js";
import type { Feedback, Verdict } from "../../results/verdict.js";

export interface Attempt {
  /** What the function returned, if it did. */
  value?: unknown;
  cpuMilliseconds?: number;
  printed?: string;
  /** Why it did not. */
  failure?: Feedback & { verdict: Verdict };
}

/** As much as a cell shows. */
const LONGEST_OUTPUT = 200_000;

/** Calls a function of your answer as it is saved now: `await tryAnswer(id, "solve", input)`. */
export async function tryAnswer(id: string, name: string, ...args: unknown[]): Promise<Attempt> {
  const sandbox = await sandboxFor(id);
  try {
    const attempt = await attemptIn(sandbox, name, args);
    const printed = await sandbox.printedBy(name, args, LONGEST_OUTPUT);
    if (!printed) return attempt;
    return attempt.failure ? { failure: { ...attempt.failure, printed } } : { ...attempt, printed };
  } finally {
    sandbox.close();
  }
}

/**
 * The CPU milliseconds of one call for each list of arguments, for a plot. It stops at the first
 * call that fails, and says why.
 */
export async function timeAnswer(id: string, name: string, calls: unknown[][]): Promise<number[]> {
  const sandbox = await sandboxFor(id);
  const times: number[] = [];
  for (const args of calls) {
    // Each call gets a new process, where V8 has not yet made the answer's code fast.
    const attempt = attemptIn(sandbox, name, args).finally(() => sandbox.close());
    const { cpuMilliseconds, failure } = await attempt;
    if (failure) {
      console.log(`Stopped at input ${times.length + 1} of ${calls.length}. ${failure.message}`);
      break;
    }
    // The clock may read 0, for which a log scale has no place.
    times.push(Math.max(cpuMilliseconds!, 0.1));
  }
  return times;
}

async function sandboxFor(id: string): Promise<Sandbox> {
  const { answerFile, findCourseRoot, selectExercises } =
    await import("../../../course/exercise.js");
  const { savedAnswer } = await import("../saved-answer.js");
  const sandboxes = await import("../../sandbox/sandbox.js");
  const [exercise] = selectExercises(findCourseRoot("."), [id]);
  const { source } = await savedAnswer(exercise, answerFile(exercise));
  return new sandboxes.Sandbox(exercise, source);
}

async function attemptIn(sandbox: Sandbox, name: string, args: unknown[]): Promise<Attempt> {
  try {
    return await sandbox.call(name, args);
  } catch (error) {
    if (!(error instanceof AnswerFailure)) throw error;
    return { failure: { verdict: error.verdict, ...error.feedback } };
  }
}
