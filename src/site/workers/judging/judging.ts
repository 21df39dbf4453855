// What the page may ask of the judge's worker, and what a cell may ask of the page.
import type { Recording } from "../../../charts/calls/recording.js";
import type { Attempt, Timings } from "../../../judge/in-cells/attempts.js";
import type { Judgement } from "../../../judge/results/verdict.js";
import type { Call } from "../../../judge/sandbox/failure.js";
import type { ExerciseBundle } from "../../exercise-bundle.js";

/** What the judge's worker needs of the page. In Safari on file://, a worker cannot start another. */
export interface Services {
  /** The text of one of the site's scripts. */
  script(name: string): Promise<string>;
  /**
   * Starts an answer's worker with `opening` before its own code, and hands it `port`. Resolves only
   * if it fails, with the reason.
   */
  startWorker(id: number, opening: string, port: MessagePort): Promise<string>;
  endWorker(id: number): void;
}

export interface PageJudgement extends Judgement {
  /** By group, the call that its feedback shows. */
  failingCalls?: Record<string, Call>;
}

export interface Judging {
  /** This comes first. */
  open(bundle: ExerciseBundle, source: string, page: Services): void;
  check(): Promise<PageJudgement>;
  recording(name: string, args: unknown[]): Promise<Recording>;
  attempt(name: string, args: unknown[]): Promise<Attempt>;
  timings(name: string, calls: unknown[][]): Promise<Timings>;
}

/** Each of these is for the answer as it is in the page now. */
export interface Answers {
  /** What the cell shows, by MIME type. With no id, that is the progress over the course. */
  check(id?: string): Promise<Record<string, string>>;
  attempt(id: string, name: string, args: unknown[]): Promise<Attempt>;
  recording(id: string, name: string, args: unknown[]): Promise<Recording>;
  timings(id: string, name: string, calls: unknown[][]): Promise<Timings>;
}
