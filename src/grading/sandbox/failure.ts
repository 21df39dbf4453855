import type { Feedback, Verdict } from "../results.js";

/** The answer is at fault. Any other error is the grader's, and is never charged to a student. */
export class AnswerFailure extends Error {
  constructor(
    readonly verdict: Exclude<Verdict, "passed">,
    readonly feedback: Feedback,
  ) {
    super(feedback.message);
  }
}
