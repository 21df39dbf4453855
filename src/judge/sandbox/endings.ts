// How a call ended, in words for the student.
import { isRelative } from "../../course/code/import-paths.js";
import { PACKAGE_NAME } from "../../course/package-name.js";
import type { Rules } from "../../course/rules.js";
import { placeText } from "../results/feedback-text.js";
import { AnswerFailure } from "./failure.js";
import { FORBIDDEN, type Ending, type Reply } from "./protocol.js";
import type { AnswerScript } from "./script/answer-script.js";

const FILE_RULE =
  "No such helper file came with the answer. A helper is a .ts or .js file of your own, in the " +
  "answer's folder or below it, that you hand in too. The course's own files are not helpers.";

/** What V8, Firefox and Safari throw when they refuse memory. */
const REFUSED_MEMORY =
  /Array buffer allocation failed$|^out of memory$|^RangeError: Out of memory$/;

export function isOutOfMemory(ending: Ending): boolean {
  return ending.kind === "threw"
    ? REFUSED_MEMORY.test(ending.error)
    : ending.kind === "out-of-memory";
}

/** An ending that is not the answer's fault is thrown, as a plain error. */
export function failureOf(
  ending: Exclude<Ending, { kind: "returned" }>,
  rules: Rules,
  name: string,
  script: AnswerScript,
): AnswerFailure {
  switch (ending.kind) {
    case "starved":
      throw new Error("The machine was too busy to give the answer its CPU time.");
    case "needs":
      throw new Error(`The sandbox's kit "${ending.kit}" lacks a built-in that it should supply.`);
    case "out-of-time": {
      const seconds = rules.cpuMilliseconds / 1000;
      const message = `Still running after ${seconds} s of CPU time, the limit for one call.`;
      return new AnswerFailure("time-limit", { message });
    }
    case "out-of-memory": {
      const message = `Ran out of memory; the limit is ${rules.memoryMegabytes} MB.`;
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
      const where = script.locate(ending.stack);
      if (error.startsWith(`${FORBIDDEN}: `)) {
        const message = refusal(error.slice(FORBIDDEN.length + 2), rules);
        return new AnswerFailure("compile-error", { message, where });
      }
      const hint = importHint(error, rules);
      return new AnswerFailure("runtime-error", { message: error, where, ...(hint && { hint }) });
    }
  }
}

function refusal(wanted: string, { imports }: Rules): string {
  const allowed =
    imports.length > 0 ? `only ${imports.join(", ")} from "${PACKAGE_NAME}"` : "no imports";
  const rule = isRelative(wanted) ? FILE_RULE : `This exercise allows ${allowed}.`;
  return `The import of "${wanted}" is forbidden. ${rule}`;
}

/** In a lecture, an earlier cell has usually done the importing. */
function importHint(error: string, { imports }: Rules): string | undefined {
  const missing = /^ReferenceError: (?:(\w+) is not defined|Can't find variable: (\w+))$/.exec(
    error,
  );
  const name = imports.find((each) => missing?.includes(each));
  return name && `Add this at the top of your file: import { ${name} } from "${PACKAGE_NAME}";`;
}

export function printedText(reply: Reply, limit: number, script: AnswerScript): string {
  const { printed, setUpError, kind } = reply;
  const where = setUpError && script.locate(setUpError.stack);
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
