// What the grader and the vitest run tell each other.
import type { Feedback, Verdict } from "../../results/verdict.js";

/** Attached to each finished test. With no verdict, the grader could not decide. */
export interface GroupReport {
  exercise: string;
  /** The answer's place in the list for its exercise. */
  answer: number;
  group: string;
  verdict?: Verdict;
  feedback?: Feedback;
  /** The CPU time of the answer's slowest call so far. */
  slowestMilliseconds?: number;
}

declare module "vitest" {
  interface ProvidedContext {
    /** The files to grade, by exercise. Absent in a plain `vitest` run. */
    answers?: Record<string, string[]>;
  }
  interface TaskMeta {
    report?: GroupReport;
  }
}
