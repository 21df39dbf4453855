// The check cell of a homework notebook.
import { execFile } from "node:child_process";
import { resultText, selfCheckNotice } from "../grading/feedback-text.js";
import type { ExerciseResults } from "../grading/results.js";
import { commandScript } from "../package-root.js";
import { kernelBridge } from "../kernel-bridge.js";
import { display } from "./show.js";

export interface CheckOptions {
  /** A file to grade in place of the exercise's own, relative to the notebook. */
  file?: string;
}

/** Grades your answer as it is saved now, and shows the result: `await check(id)`. */
export async function check(id: string, { file }: CheckOptions = {}): Promise<void> {
  const [results, { render }, { h }, { ResultView }] = await Promise.all([
    runCheck([...(file === undefined ? [] : [`--file=${file}`]), "--", id]),
    import("preact-render-to-string"),
    import("preact"),
    import("../grading/pages/result-view.js"),
  ]);
  const result = results[id];
  const notice = selfCheckNotice(result);
  // Without the class, Jupyter typesets whatever lies between two dollar signs in the answer's code.
  const view = h(
    "div",
    { class: "mathjax_ignore" },
    h(ResultView, { id, result }),
    h("p", {}, notice),
  );
  display({
    "text/html": render(view),
    "text/plain": `${resultText(id, result)}\n${notice}`,
  });
}

/** The command itself does the work, so the cell and the terminal cannot disagree. */
function runCheck(args: string[]): Promise<ExerciseResults> {
  return new Promise((resolve, reject) => {
    const command = [commandScript, "check", "--json", ...args];
    const signal = kernelBridge()?.interruption;
    execFile(process.execPath, command, { signal }, (error, stdout, stderr) => {
      if (signal?.aborted) reject(signal.reason);
      else if (stdout.startsWith("{")) resolve(JSON.parse(stdout));
      else reject(new Error(stderr.trim() || error?.message));
    });
  });
}
