// What the grader and the vitest run tell each other.
import type { Outcome } from "../../results/score-sheet.js";

/** Attached to each finished test. */
export interface GroupReport extends Outcome {
  exercise: string;
  /** The answer's place in the list for its exercise. */
  answer: number;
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
