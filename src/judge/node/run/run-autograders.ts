// The one path by which every answer is graded: vitest, running the exercises' autograders.
import { availableParallelism } from "node:os";
import { createVitest, type TestCase, type Vitest } from "vitest/node";
import { autograderFile, type Exercise } from "../../../course/exercise.js";
import { scored } from "../../results/score-sheet.js";
import type { Judgement } from "../../results/verdict.js";
import type { GroupReport } from "./context.js";
import type { PlainPaths } from "./plain-paths.js";
import { vitestSettings, type VitestSettings } from "./vitest-settings.js";

export interface Job {
  exercise: Exercise;
  file: string;
}

/** It differs from run to run, and so is no part of a result. */
export interface Timing {
  /** The CPU time of the answer's slowest call, if any call was made. */
  slowestMilliseconds?: number;
}

/** An answer whose tests are still running. */
interface Sheet {
  job: Job;
  reports: GroupReport[];
  fault?: string;
}

type OnGraded = (job: Job, result: Judgement, timing: Timing) => void;

/** vitest holds all the tests of a run in memory. */
const LARGEST_BATCH = 500;

/** A vitest that stays warm between runs. Close it when done. */
export class Autograders {
  private onTest: (test: TestCase) => void = () => {};
  private vitest!: Vitest;

  private constructor(private readonly paths: PlainPaths) {}

  static async open(courseRoot: string): Promise<Autograders> {
    const settings = vitestSettings(courseRoot);
    const autograders = new Autograders(settings.paths);
    autograders.vitest = await startVitest(settings, (test) => autograders.onTest(test));
    return autograders;
  }

  /** Returns a result for each job, in order, and reports each to `onGraded` as it is known. */
  async run(jobs: readonly Job[], onGraded: OnGraded = () => {}): Promise<Judgement[]> {
    const results: Judgement[] = [];
    const places = new Map(jobs.map((job, place) => [job, place]));
    for (const batch of batchesOf(jobs)) {
      await this.runBatch(batch, (job, result, timing) => {
        results[places.get(job)!] = result;
        onGraded(job, result, timing);
      });
    }
    return results;
  }

  /** Imports a TypeScript file of the course, as an autograder would. */
  import<Exports>(file: string): Promise<Exports> {
    return this.vitest.import<Exports>(this.paths.of(file));
  }

  close(): Promise<void> {
    return this.vitest.close().finally(() => this.paths.close());
  }

  private async runBatch(jobs: readonly Job[], onGraded: OnGraded): Promise<void> {
    const answers: Record<string, string[]> = {};
    const unfinished = new Map(
      jobs.map((job): [string, Sheet] => {
        const place = (answers[job.exercise.id] ??= []).push(job.file) - 1;
        return [`${job.exercise.id} ${place}`, { job, reports: [] }];
      }),
    );
    const finish = ({ job, reports, fault }: Sheet): void => {
      const slowestMilliseconds = reports.findLast(({ verdict }) => verdict)?.slowestMilliseconds;
      const timing = slowestMilliseconds === undefined ? {} : { slowestMilliseconds };
      onGraded(job, scored(job.exercise, reports, fault), timing);
    };
    this.onTest = (test) => {
      const { report } = test.meta();
      const key = `${report?.exercise} ${report?.answer}`;
      const sheet = unfinished.get(key);
      if (!report || !sheet) return;
      if (!report.verdict) sheet.fault ??= test.result().errors?.[0]?.message;
      if (sheet.reports.push(report) < sheet.job.exercise.groups.length) return;
      unfinished.delete(key);
      finish(sheet);
    };
    const project = this.vitest.getRootProject();
    project.provide("answers", answers);
    const files = new Set(jobs.map(({ exercise }) => autograderFile(exercise)));
    const { exitCode } = process;
    const { testModules, unhandledErrors } = await this.vitest.runTestSpecifications(
      [...files].map((file) => project.createSpecification(this.paths.of(file))),
    );
    // vitest takes a wrong answer for a failure of this process.
    process.exitCode = exitCode;
    for (const sheet of unfinished.values()) {
      const file = this.paths.of(autograderFile(sheet.job.exercise));
      const module = testModules.find(({ moduleId }) => moduleId === file);
      const [error] = [...(module?.errors() ?? []), ...unhandledErrors];
      finish({ fault: (error as Error | undefined)?.message, ...sheet });
    }
  }
}

/** A class keeps every core busy within one exercise; one student's answers, across exercises. */
function batchesOf(jobs: readonly Job[]): Job[][] {
  const ids = [...new Set(jobs.map(({ exercise }) => exercise.id))];
  if (ids.length === jobs.length) return jobs.length > 0 ? [[...jobs]] : [];
  return ids.flatMap((id) => {
    const own = jobs.filter(({ exercise }) => exercise.id === id);
    const count = Math.ceil(own.length / LARGEST_BATCH);
    return Array.from({ length: count }, (_, i) =>
      own.slice(i * LARGEST_BATCH, (i + 1) * LARGEST_BATCH),
    );
  });
}

async function startVitest(
  { test, resolve }: VitestSettings,
  onTestCaseResult: (test: TestCase) => void,
): Promise<Vitest> {
  const vitest = await createVitest(
    "test",
    {
      ...test,
      config: false,
      watch: false,
      cache: false,
      pool: "threads",
      maxWorkers: availableParallelism(),
      maxConcurrency: availableParallelism(),
      reporters: [{ onTestCaseResult }],
    },
    { logLevel: "silent", resolve },
  );
  await vitest.standalone();
  return vitest;
}
