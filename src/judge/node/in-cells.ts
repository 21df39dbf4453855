// What a homework's notebook calls in Node. Importing the package must be quick, so each function
// loads the judge when it is first called.
import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { display } from "../../cells/display.js";
import { show } from "../../cells/show.js";
import { commandScript } from "../../course/package-root.js";
import { installedHost } from "../../fast/threads/host.js";
import { answerStepper } from "../in-cells/answer-stepper.js";
import { attempt, recordingOf, timings, type Attempt } from "../in-cells/attempts.js";
import type { Judgements } from "../results/verdict.js";
import type { Sandbox } from "../sandbox/sandbox.js";
import type { SavedState } from "./saved-answer.js";

export interface CheckOptions {
  /** A file to grade in place of the exercise's own, relative to the notebook. */
  file?: string;
}

/** By then JupyterLab has saved what was typed before the cell was run. See lab/autosave.ts. */
const SAVING_MILLISECONDS = 1000;
const MAX_ROUNDS = 3;

/**
 * Grades your answer, and shows the result: `await check(id)`. Without an id, it shows your
 * progress over the whole course.
 */
export async function check(id?: string, { file }: CheckOptions = {}): Promise<void> {
  const [{ results, savedNotes }, { checkOutput }] = await Promise.all([
    checkLatest(id, file),
    import("../in-cells/check-output.js"),
  ]);
  display(checkOutput(results, savedNotes));
}

/** Calls a function of your answer as it is saved now: `await tryAnswer(id, "solve", input)`. */
export async function tryAnswer(id: string, name: string, ...args: unknown[]): Promise<Attempt> {
  return attempt(await sandboxFor(id), name, args);
}

/** Shows one call of your answer line by line: `await stepAnswer(id, "solve", input)`. */
export async function stepAnswer(id: string, name: string, ...args: unknown[]): Promise<void> {
  show(answerStepper(id, name, await recordingOf(await sandboxFor(id), name, args)));
}

/**
 * The CPU milliseconds of one call for each list of arguments, for a plot. It stops at the first
 * call that fails, and says why.
 */
export async function timeAnswer(id: string, name: string, calls: unknown[][]): Promise<number[]> {
  const { times, remark } = await timings(await sandboxFor(id), name, calls);
  if (remark) console.log(remark);
  return times;
}

async function sandboxFor(id: string): Promise<Sandbox> {
  const { answerFile, findCourseRoot, selectExercises } = await import("../../course/exercise.js");
  const { savedAnswer } = await import("./saved-answer.js");
  const { nodeSandbox } = await import("./host/host.js");
  const [exercise] = selectExercises(findCourseRoot("."), [id]);
  return nodeSandbox(exercise, (await savedAnswer(exercise, answerFile(exercise))).source);
}

/** An edit that is saved while the tests run was on the screen already, so they run again. */
async function checkLatest(
  id: string | undefined,
  file: string | undefined,
): Promise<{ results: Judgements; savedNotes: string[] }> {
  const saving = sleep(SAVING_MILLISECONDS);
  const { answerFile, findCourseRoot, selectExercises } = await import("../../course/exercise.js");
  const { savedState } = await import("./saved-answer.js");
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
