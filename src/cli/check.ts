import { statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { checkAnswers } from "../grading/check-answers.js";
import { answerFile, findCourseRoot, selectExercises, type Exercise } from "../grading/exercise.js";
import { progressText, resultText, selfCheckNotice } from "../grading/feedback-text.js";
import { hasPassed, type ExerciseResults } from "../grading/results.js";
import { Autograders } from "../grading/run-autograders.js";
import { UserError } from "../user-error.js";

interface Options {
  file?: string;
  json?: boolean;
  watch?: boolean;
}

export async function check(names: string[], { file, json, watch }: Options): Promise<void> {
  // The Tab key completes a path, such as exercises/<id>/<id>.ts.
  const ids = names.map(
    (name) => /exercises[\\/]([^\\/]+)([\\/](\1\.(ts|ipynb))?)?$/.exec(name)?.[1] ?? name,
  );
  const courseRoot = findCourseRoot(".");
  const selected = selectExercises(courseRoot, ids);
  if (selected.length === 0) throw new UserError("This copy of the course has no homework yet.");
  const exercises = file === undefined ? selected : [exerciseOf(file, selected, ids.length > 0)];
  const autograders = await Autograders.open(courseRoot);

  async function checkAndPrint(some: Exercise[]): Promise<void> {
    const results = await checkAnswers(autograders, some, file);
    const isOverview = ids.length === 0 && some.length > 1;
    console.log(json ? JSON.stringify(results, null, watch ? 0 : 2) : report(results, isOverview));
    if (!watch) process.exitCode = Object.values(results).every(hasPassed) ? 0 : 1;
  }

  if (!watch) return checkAndPrint(exercises).finally(() => autograders.close());
  const { watchFiles } = await import("./watch-files.js");
  const byFile = new Map(exercises.map((each) => [resolve(file ?? answerFile(each)), each]));
  await watchFiles([...byFile.keys()], async (saved) => {
    if (process.stdout.isTTY && !json) console.clear();
    await checkAndPrint(saved.map((path) => byFile.get(path)!));
    console.error("\nWatching for saves. Press Ctrl-C to stop.\n");
  });
}

function exerciseOf(file: string, selected: Exercise[], areNamed: boolean): Exercise {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile())
    throw new UserError(`There is no file ${file}.`);
  const fitting = areNamed ? selected : selected.filter(({ id }) => basename(file) === `${id}.ts`);
  if (fitting.length === 1) return fitting[0];
  throw new UserError("Name the one exercise that the file answers: check <id> --file <path>");
}

function report(results: ExerciseResults, isOverview: boolean): string {
  const entries = Object.entries(results);
  const parts = isOverview
    ? [progressText(results)]
    : entries.map(([id, result]) => resultText(id, result));
  const graded = entries.find(([, { status }]) => status === "graded");
  return [...parts, ...(graded ? [selfCheckNotice(graded[1])] : [])].join("\n\n");
}
