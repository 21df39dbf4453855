import type { GroupReport } from "../node/run/context.js";
import { maxScore, type Exercise } from "../../course/exercise.js";
import { ungraded, type Judgement, type GroupResult } from "./verdict.js";

/** It differs from run to run, and so is no part of a result. */
export interface Timing {
  /** The CPU time of the answer's slowest call, if any call was made. */
  slowestMilliseconds?: number;
}

/** The groups of one answer, as their tests finish. */
export class ScoreSheet {
  private readonly reports = new Map<string, GroupReport>();
  private fault: string | undefined;

  constructor(private readonly exercise: Exercise) {}

  record(report: GroupReport, errorMessage: string | undefined): void {
    this.reports.set(report.group, report);
    if (!report.verdict) this.fault ??= errorMessage;
  }

  isFull(): boolean {
    return this.reports.size === this.exercise.groups.length;
  }

  timing(): Timing {
    const times = [...this.reports.values()].flatMap((each) => each.slowestMilliseconds ?? []);
    return times.length > 0 ? { slowestMilliseconds: Math.max(...times) } : {};
  }

  /** `fileFault` is what went wrong with the autograder as a whole. */
  result(fileFault?: string): Judgement {
    const max = maxScore(this.exercise);
    const groups: GroupResult[] = [];
    const { hiddenTests } = this.exercise;
    for (const { name, points, hasKey } of this.exercise.groups) {
      const { verdict, feedback } = this.reports.get(name) ?? {};
      if (!verdict) {
        const cause = this.fault ?? fileFault ?? "Its tests did not run.";
        return ungraded("needs-attention", max, `The answer could not be graded. ${cause}`);
      }
      groups.push({
        name,
        score: verdict === "passed" ? points : 0,
        max: points,
        verdict,
        feedback,
        ...(hasKey && !hiddenTests && verdict === "passed" && { unmarked: true }),
      });
    }
    const score = groups.reduce((sum, group) => sum + group.score, 0);
    return { status: "graded", score, max, groups, hiddenTests };
  }
}
