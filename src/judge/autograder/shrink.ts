// Makes a failing input small without a solver, so that a student's copy can do it too.
import type { AnswerFailure, Call } from "../sandbox/failure.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import { failureOf, type Check } from "./answer.js";

export interface Shrinking {
  /** The arguments of legal calls that are smaller than this one. The boldest come first. */
  simpler(call: Call): unknown[][];
  /** Fails for a result that can be seen to be wrong. Without it, only an error is followed. */
  checkResult?(call: Call, result: unknown): void;
}

/** These keep the search short. They count calls, so the result does not depend on the machine. */
const MAX_TRIES = 400;
const MAX_SLOW_TRIES = 1;

/** The smallest call found that fails in the same way, if there is one. */
export async function shrunk(
  failure: AnswerFailure,
  { simpler, checkResult }: Shrinking,
  sandbox: Sandbox,
): Promise<AnswerFailure | undefined> {
  const checkOf =
    (call: Call): Check =>
    async (answer) => {
      const result = await answer.call(call.name, ...call.args);
      checkResult?.(call, result);
    };
  const isAlike = (other?: AnswerFailure): boolean =>
    other?.verdict === failure.verdict &&
    other.feedback.where?.line === failure.feedback.where?.line;
  const { name } = failure.call!;
  let smallest: Call | undefined;
  let candidates = simpler(failure.call!);
  for (
    let [tries, slow] = [0, 0];
    candidates.length > 0 && tries < MAX_TRIES && slow < MAX_SLOW_TRIES;
    tries++
  ) {
    const call = { name, args: candidates.shift()! };
    const found = await failureOf(checkOf(call), sandbox, true);
    if (found?.verdict.endsWith("-limit")) slow++;
    if (isAlike(found)) [smallest, candidates] = [call, simpler(call)];
  }
  // The tries share a context, so the last is made again by itself.
  const confirmed = smallest && (await failureOf(checkOf(smallest), sandbox));
  return isAlike(confirmed) ? confirmed : undefined;
}
