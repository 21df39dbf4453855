// One call of a student's answer from a cell. It is confined as in grading, so a loop in the answer
// cannot take the kernel with it.
import type { Feedback, Verdict } from "../grading/results.js";

export interface Attempt {
  /** What the function returned, if it did. */
  value?: unknown;
  cpuMilliseconds?: number;
  printed?: string;
  /** Why it did not. */
  failure?: Feedback & { verdict: Verdict };
}

/** Calls a function of your answer as it is saved now: `await tryAnswer(id, "solve", input)`. */
export async function tryAnswer(id: string, name: string, ...args: unknown[]): Promise<Attempt> {
  const { answerFile, findCourseRoot, selectExercises } = await import("../grading/exercise.js");
  const { readAnswer } = await import("../grading/read-answer.js");
  const { AnswerFailure } = await import("../grading/sandbox/failure.js");
  const { Sandbox } = await import("../grading/sandbox/sandbox.js");
  const [exercise] = selectExercises(findCourseRoot("."), [id]);
  const sandbox = new Sandbox(exercise, readAnswer(answerFile(exercise)));
  try {
    const { value, cpuMilliseconds, printed } = await sandbox.call(name, args);
    return { value, cpuMilliseconds, ...(printed && { printed }) };
  } catch (error) {
    if (!(error instanceof AnswerFailure)) throw error;
    return { failure: { verdict: error.verdict, ...error.feedback } };
  } finally {
    sandbox.close();
  }
}

/**
 * The CPU milliseconds of one call for each list of arguments, for a plot. It stops at the first
 * call that fails, and says why.
 */
export async function timeAnswer(id: string, name: string, calls: unknown[][]): Promise<number[]> {
  const times: number[] = [];
  for (const args of calls) {
    const { cpuMilliseconds, failure } = await tryAnswer(id, name, ...args);
    if (failure) {
      console.log(`Stopped at input ${times.length + 1} of ${calls.length}. ${failure.message}`);
      break;
    }
    // The clock may read 0, for which a log scale has no place.
    times.push(Math.max(cpuMilliseconds!, 0.1));
  }
  return times;
}
