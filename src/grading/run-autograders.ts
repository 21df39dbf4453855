// The one path by which every answer is graded: vitest, running the exercises' autograders.
import { availableParallelism } from "node:os";
import { join, resolve } from "node:path";
import { createVitest, type TestCase, type Vitest } from "vitest/node";
import { PACKAGE_NAME, packageRoot } from "../package-root.js";
import type { GroupReport } from "./autograder/context.js";
import { autograderFile, hasHiddenTests, maxScore, type Exercise } from "./exercise.js";
import { ungraded, type ExerciseResult, type GroupResult } from "./results.js";

export interface Job {
  exercise: Exercise;
  file: string;
}

/** A vitest that stays warm between runs. Close it when done. */
export class Autograders {
  private onTest: (test: TestCase) => void = () => {};
  private vitest!: Vitest;

  static async open(courseRoot: string): Promise<Autograders> {
    const autograders = new Autograders();
    autograders.vitest = await startVitest(courseRoot, (test) => autograders.onTest(test));
    return autograders;
  }

  /** Returns a result for each job, in order. */
  async run(jobs: readonly Job[], onGraded: () => void = () => {}): Promise<ExerciseResult[]> {
    const answers: Record<string, string[]> = {};
    const sheets = new Map(
      jobs.map(({ exercise, file }) => {
        const place = (answers[exercise.id] ??= []).push(file) - 1;
        return [`${exercise.id} ${place}`, new ScoreSheet(exercise)];
      }),
    );
    this.onTest = (test) => {
      const { report } = test.meta();
      if (!report) return;
      const sheet = sheets.get(`${report.exercise} ${report.answer}`)!;
      sheet.record(report, test.result().errors?.[0]?.message);
      if (sheet.isFull()) onGraded();
    };
    const project = this.vitest.getRootProject();
    project.provide("answers", answers);
    const files = [...new Set(jobs.map(({ exercise }) => autograderFile(exercise)))];
    // A class keeps every core busy within one file; one student's answers, across files.
    const batches = jobs.length > files.length ? files.map((file) => [file]) : [files];
    const faults = new Map<string, string>();
    const { exitCode } = process;
    for (const batch of batches.filter(({ length }) => length > 0)) {
      const specifications = batch.map((file) =>
        project.createSpecification(file.replaceAll("\\", "/")),
      );
      const { testModules, unhandledErrors } =
        await this.vitest.runTestSpecifications(specifications);
      for (const module of testModules) {
        const [error] = [...module.errors(), ...unhandledErrors];
        if (error) faults.set(resolve(module.moduleId), (error as Error).message);
      }
    }
    // vitest takes a wrong answer for a failure of this process.
    process.exitCode = exitCode;
    return [...sheets.values()].map((sheet) => sheet.result(faults));
  }

  close(): Promise<void> {
    return this.vitest.close();
  }
}

async function startVitest(
  root: string,
  onTestCaseResult: (test: TestCase) => void,
): Promise<Vitest> {
  const harness = join(packageRoot, "dist/grading/autograder/index.js");
  const vitest = await createVitest(
    "test",
    {
      root,
      config: false,
      watch: false,
      cache: false,
      // Or vitest would spend a second looking through every folder.
      include: ["{exercises,solutions}/*/*.test.ts"],
      pool: "threads",
      maxWorkers: availableParallelism(),
      maxConcurrency: availableParallelism(),
      reporters: [{ onTestCaseResult }],
      // The built package is loaded by Node itself, which is far quicker than through Vite.
      server: { deps: { external: [/\/dist\/(grading\/autograder\/)?index\.js$/] } },
    },
    { logLevel: "silent", resolve: { alias: { [`${PACKAGE_NAME}/autograder`]: harness } } },
  );
  await vitest.standalone();
  return vitest;
}

/** The groups of one answer, as their tests finish. */
class ScoreSheet {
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

  result(fileFaults: ReadonlyMap<string, string>): ExerciseResult {
    const max = maxScore(this.exercise);
    const groups: GroupResult[] = [];
    const hiddenTests = hasHiddenTests(this.exercise);
    for (const { name, points, hasKey } of this.exercise.groups) {
      const { verdict, feedback } = this.reports.get(name) ?? {};
      if (!verdict) {
        const cause =
          this.fault ?? fileFaults.get(autograderFile(this.exercise)) ?? "Its tests did not run.";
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
