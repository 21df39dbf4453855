import type { Feedback, Verdict } from "../results/verdict.js";

export interface Call {
  name: string;
  args: unknown[];
}

/** The answer is at fault. Any other error is the grader's, and is never charged to a student. */
export class AnswerFailure extends Error {
  constructor(
    readonly verdict: Exclude<Verdict, "passed">,
    readonly feedback: Feedback,
    /** The call that the feedback is about. */
    readonly call?: Call,
  ) {
    super(feedback.message);
  }
}
