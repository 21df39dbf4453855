// The one path by which every answer is graded: a single vitest run of the exercises' autograders.
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";
import { createVitest, type TestCase } from "vitest/node";
import { PACKAGE_NAME, packageRoot } from "../package-root.js";
import type { GroupReport } from "./autograder/context.js";
import { autograderFile, hasHiddenTests, maxScore, type Exercise } from "./exercise.js";
import { ungraded, type ExerciseResult, type GroupResult } from "./results.js";

export interface Job {
  exercise: Exercise;
  file: string;
}

/** Returns a result for each job, in order. All the exercises must be of one course. */
export async function runAutograders(
  jobs: readonly Job[],
  onGraded: () => void = () => {},
): Promise<ExerciseResult[]> {
  if (jobs.length === 0) return [];
  const answers: Record<string, string[]> = {};
  const keys = jobs.map(({ exercise: { id }, file }) => {
    const place = (answers[id] ??= []).push(file) - 1;
    return `${id} ${place}`;
  });
  const sheets = new Map(keys.map((key, i) => [key, new ScoreSheet(jobs[i].exercise)]));
  const exercises = [...new Map(jobs.map(({ exercise }) => [exercise.id, exercise])).values()];
  const faults = await runVitest(exercises, answers, (test) => {
    const { report } = test.meta();
    if (!report) return;
    const sheet = sheets.get(`${report.exercise} ${report.answer}`)!;
    sheet.record(report, test.result().errors?.[0]?.message);
    if (sheet.isFull()) onGraded();
  });
  return [...sheets.values()].map((sheet) => sheet.result(faults));
}

/** Returns the messages of errors that belong to no one test. */
async function runVitest(
  exercises: Exercise[],
  answers: Record<string, string[]>,
  onTestCaseResult: (test: TestCase) => void,
): Promise<string[]> {
  const root = exercises[0].courseRoot;
  const files = exercises.map(autograderFile);
  const dist = join(packageRoot, "dist");
  const vitest = await createVitest(
    "test",
    {
      root,
      config: false,
      watch: false,
      cache: false,
      include: files.map((file) => relative(root, file).replaceAll("\\", "/")),
      pool: "threads",
      // A class keeps every core busy within one file; one student's answers, across files.
      fileParallelism: Object.values(answers).every((list) => list.length === 1),
      maxWorkers: availableParallelism(),
      maxConcurrency: availableParallelism(),
      provide: { answers },
      reporters: [{ onTestCaseResult }],
      server: { deps: { external: [/\/dist\/grading\/autograder\/index\.js$/] } },
    },
    {
      logLevel: "silent",
      resolve: {
        alias: { [`${PACKAGE_NAME}/autograder`]: join(dist, "grading/autograder/index.js") },
      },
    },
  );
  const exitCode = process.exitCode;
  try {
    const { testModules, unhandledErrors } = await vitest.start();
    const errors = [...testModules.flatMap((module) => module.errors()), ...unhandledErrors];
    return errors.map((error) => (error as Error).message);
  } finally {
    await vitest.close();
    // vitest takes a wrong answer for a failure of this process.
    process.exitCode = exitCode;
  }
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

  result(runFaults: string[]): ExerciseResult {
    const max = maxScore(this.exercise);
    const groups: GroupResult[] = [];
    for (const { name, points } of this.exercise.groups) {
      const { verdict, feedback } = this.reports.get(name) ?? {};
      if (!verdict) {
        const cause = this.fault ?? runFaults[0] ?? "Its tests did not run.";
        return ungraded("needs-attention", max, `The answer could not be graded. ${cause}`);
      }
      groups.push({
        name,
        score: verdict === "passed" ? points : 0,
        max: points,
        verdict,
        feedback,
      });
    }
    const score = groups.reduce((sum, group) => sum + group.score, 0);
    return { status: "graded", score, max, groups, hiddenTests: hasHiddenTests(this.exercise) };
  }
}
