// The check cell of a homework notebook.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import {
  progressText,
  reasonOf,
  resultText,
  selfCheckNotice,
} from "../../results/feedback-text.js";
import type { Judgements } from "../../results/verdict.js";
import type { SavedState } from "../saved-answer.js";
import { commandScript } from "../../../course/package-root.js";
import { installedHost } from "../../../fast/threads/host.js";
import { display } from "../../../cells/display.js";

export interface CheckOptions {
  /** A file to grade in place of the exercise's own, relative to the notebook. */
  file?: string;
}

/** By then JupyterLab has saved what was typed before the cell was run. See lab/autosave.ts. */
const SAVING_MILLISECONDS = 1000;
const MAX_ROUNDS = 3;
const CHECK_ONE = 'await check("<id>")';

/**
 * Grades your answer, and shows the result: `await check(id)`. Without an id, it shows your
 * progress over the whole course.
 */
export async function check(id?: string, { file }: CheckOptions = {}): Promise<void> {
  const [{ results, savedNotes }, { render }, { h }, { ProgressView, ResultView }] =
    await Promise.all([
      checkLatest(id, file),
      import("preact-render-to-string"),
      import("preact"),
      import("../../results/result-view.js"),
    ]);
  const entries = Object.entries(results);
  const [[first, result]] = entries;
  const isOverview = entries.length > 1;
  const notes = [...reasonOf(result), ...savedNotes];
  const graded = entries.find(([, { status }]) => status === "graded")?.[1];
  const notice = graded ? selfCheckNotice(graded) : "";
  // Without the class, Jupyter typesets whatever lies between two dollar signs in the answer's code.
  const view = h(
    "div",
    { class: "mathjax_ignore" },
    isOverview
      ? h(ProgressView, { results, command: CHECK_ONE })
      : h(ResultView, { id: first, result, notes }),
    h("p", {}, notice),
  );
  const text = isOverview
    ? progressText(results, CHECK_ONE)
    : resultText(first, result, undefined, notes);
  display({ "text/html": render(view), "text/plain": `${text}\n${notice}` });
}

/** An edit that is saved while the tests run was on the screen already, so they run again. */
async function checkLatest(
  id: string | undefined,
  file: string | undefined,
): Promise<{ results: Judgements; savedNotes: string[] }> {
  const saving = sleep(SAVING_MILLISECONDS);
  const { answerFile, findCourseRoot, selectExercises } =
    await import("../../../course/exercise.js");
  const { savedState } = await import("../saved-answer.js");
  const ids = id === undefined ? [] : [id];
  const exercises = selectExercises(findCourseRoot("."), ids);
  const look = (): Promise<SavedState[]> =>
    Promise.all(exercises.map((each) => savedState(each, file ?? answerFile(each))));
  for (let round = 1, before = await look(); ; round++) {
    const args = [...(file === undefined ? [] : [`--file=${file}`]), "--", ...ids];
    const [results] = await Promise.all([runCheck(args), saving]);
    const after = await look();
    const isSame = after.every(({ source }, i) => source === before[i].source);
    if (isSame) return { results, savedNotes: after[0].notes };
    if (round === MAX_ROUNDS) {
      return { results, savedNotes: ["Your answer has changed since this check. Run it again."] };
    }
    before = after;
  }
}

/** The command itself does the work, so the cell and the terminal cannot disagree. */
function runCheck(args: string[]): Promise<Judgements> {
  return new Promise((resolve, reject) => {
    const command = [commandScript, "check", "--json", ...args];
    const options = {
      signal: installedHost()?.cell?.interruption,
      maxBuffer: 2 ** 26,
      windowsHide: true,
    };
    execFile(process.execPath, command, options, (error, stdout, stderr) => {
      if (options.signal?.aborted) reject(options.signal.reason);
      else if (stdout.startsWith("{")) resolve(JSON.parse(stdout));
      else reject(new Error(stderr.trim() || error?.message));
    });
  });
}
