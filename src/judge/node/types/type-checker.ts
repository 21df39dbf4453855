// Finds an answer's type errors on another core, while its tests run. They cost no points.
import { once } from "node:events";
import { dirname, join } from "node:path";
import { Worker } from "node:worker_threads";
import { filesOf } from "../../answer-files.js";
import { answerFile, type Exercise } from "../../../course/exercise.js";
import { supportFiles } from "../../../course/exercise-files.js";
import type { TypeWarning } from "../../results/verdict.js";
import type { TypeJob } from "./find-errors.js";

/** Types can be written that take for ever to check. */
const PATIENCE_MILLISECONDS = 20_000;

/** Close it when done. */
export class TypeChecker {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();

  /** There are none if the checker gives up: no result may depend on it. */
  warningsFor(exercise: Exercise, source: string, file: string): Promise<TypeWarning[]> {
    const folder = dirname(answerFile(exercise));
    const job: TypeJob = {
      path: join(folder, `${exercise.id}.${/\.[cm]?js$/i.test(file) ? "js" : "ts"}`),
      files: filesOf(source),
      support: [...supportFiles(exercise).keys()].map((name) => join(folder, name)),
    };
    const warnings = this.queue.then(() => this.ask(job));
    this.queue = warnings;
    return warnings;
  }

  close(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private async ask(job: TypeJob): Promise<TypeWarning[]> {
    this.worker ??= new Worker(new URL("find-errors.js", import.meta.url));
    this.worker.postMessage(job, []);
    try {
      const signal = AbortSignal.timeout(PATIENCE_MILLISECONDS);
      const [warnings] = await once(this.worker, "message", { signal });
      return warnings;
    } catch {
      this.close();
      return [];
    }
  }
}
