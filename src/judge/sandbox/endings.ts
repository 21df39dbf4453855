// How a call ended, in words for the student.
import { PACKAGE_NAME } from "../../course/package-root.js";
import type { Exercise } from "../../course/exercise.js";
import { placeText } from "../results/feedback-text.js";
import { FORBIDDEN, type Bundle } from "./script/answer-script.js";
import { AnswerFailure } from "./failure.js";
import type { Ending, Reply } from "./protocol.js";

export function isOutOfMemory(ending: Ending): boolean {
  const isRefused =
    ending.kind === "threw" && ending.error.endsWith("Array buffer allocation failed");
  return isRefused || ending.kind === "out-of-memory";
}

/** An ending that is not the answer's fault is thrown, as a plain error. */
export function failureOf(
  ending: Exclude<Ending, { kind: "returned" }>,
  exercise: Exercise,
  name: string,
  bundle: Bundle,
): AnswerFailure {
  switch (ending.kind) {
    case "starved":
      throw new Error("The machine was too busy to give the answer its CPU time.");
    case "needs":
      throw new Error(`The sandbox's kit "${ending.kit}" lacks a built-in that it should supply.`);
    case "out-of-time": {
      const seconds = exercise.cpuMilliseconds / 1000;
      const message = `Still running after ${seconds} s of CPU time, the limit for one call.`;
      return new AnswerFailure("time-limit", { message });
    }
    case "out-of-memory": {
      const message = `Ran out of memory; the limit is ${exercise.memoryMegabytes} MB.`;
      return new AnswerFailure("memory-limit", { message });
    }
    case "not-found": {
      const message = `The file must have a function "${name}": export function ${name}(…)`;
      return new AnswerFailure("compile-error", { message });
    }
    case "not-data":
      return new AnswerFailure("wrong-answer", { message: `${name} returned ${ending.what}.` });
    case "threw": {
      const { error } = ending;
      const where = bundle.locate(ending.stack);
      if (error.startsWith(FORBIDDEN)) {
        return new AnswerFailure("compile-error", {
          message: error.slice(FORBIDDEN.length),
          where,
        });
      }
      const hint = importHint(error, exercise);
      return new AnswerFailure("runtime-error", { message: error, where, ...(hint && { hint }) });
    }
  }
}

/** In a lecture, an earlier cell has usually done the importing. */
function importHint(error: string, { imports }: Exercise): string | undefined {
  const name = imports.find((each) => error === `ReferenceError: ${each} is not defined`);
  return name && `Add this at the top of your file: import { ${name} } from "${PACKAGE_NAME}";`;
}

export function printedText(reply: Reply, limit: number, bundle: Bundle): string {
  const { printed, setUpError, kind } = reply;
  const where = setUpError && bundle.locate(setUpError.stack);
  const place = where ? `, at ${placeText(where)}` : "";
  const before = setUpError
    ? `[A top-level statement stopped early${place}. ${setUpError.error}]\n`
    : "";
  if (printed.length > limit) {
    const cut = `[Output cut here: only the first ${limit.toLocaleString("en")} characters are shown.]`;
    return `${before}${printed.slice(0, limit).replace(/\n?$/, "\n")}${cut}\n`;
  }
  const after = printed && kind === "out-of-time" ? "[Output cut here: the time was up.]\n" : "";
  return before + printed + after;
}
