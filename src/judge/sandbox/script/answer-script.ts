// Makes one script of an answer. Each of its files is only translated, so this reads nothing from
// the disk; imports are answered inside the context, by inside/modules.ts.
import type MagicString from "magic-string";
import { instrument } from "../../../cells/recording/instrument/instrument.js";
import { PACKAGE_NAME } from "../../../course/package-name.js";
import type { Rules } from "../../../course/rules.js";
import { filesOf, lineOf, type SourceFile } from "../../answer-files.js";
import type { Place } from "../../results/verdict.js";
import type { Host, Translation } from "../host.js";
import type { RecordingLimits, Script } from "../protocol.js";
import { linked, type Edits } from "./link.js";
import { regExpRewriter } from "./regexp-literals.js";
import { checkSize } from "./size.js";
import { syntaxFailure } from "./syntax-failure.js";

export interface AnswerScript extends Script {
  /** The student's line that is deepest in a stack trace of the script. */
  locate(stack: string): Place | undefined;
}

interface Part extends Translation {
  file: SourceFile;
  /** The JavaScript as it stands in the script. */
  code: MagicString;
}

/** The script is made for calls of one function, `name`, and leaves out the tests of it. */
export async function answerScript(
  host: Host,
  { id, imports }: Rules,
  source: string,
  name: string,
  recording?: RecordingLimits,
): Promise<AnswerScript> {
  const [main, ...helpers] = filesOf(source);
  if (helpers.length > 0) checkSize(source);
  const parts: Part[] = [];
  const edits = { regExp: regExpRewriter(host), eachRound: host.eachRound };
  for (const file of helpers) parts.push(await partOf(host, file, edits));
  parts.push(await partOf(host, main, edits, name));
  const library = source.includes(PACKAGE_NAME) ? await host.library(imports) : "{}";
  // A helper may import the answer back, unless it has taken the answer's name itself.
  const ownPath = helpers.some(({ path }) => path === `${id}.ts`) ? "" : `${id}.ts`;
  const files = parts.map((part) => {
    const code = recording ? recordable(part, `${id}.ts`) : part.code;
    return `[${JSON.stringify(part.file.path ?? ownPath)},\n${code}\n]`;
  });
  const settings = `name: ${JSON.stringify(name)}, recording: ${JSON.stringify(recording)}`;
  const compiled = `{ files: [${files}],\nlibrary: ${library}, ${settings} }`;
  return {
    name: `answer:${name}`,
    // Answers are modules, and modules are strict.
    text: `(() => { "use strict"; return ${compiled} })()`,
    locate(stack) {
      if (recording) return undefined;
      for (const [, line, column] of stack.matchAll(/answer:.*?:(\d+):(\d+)\)?$/gm)) {
        const where = placeOf(parts, Number(line) - 2, Number(column) - 1);
        if (where) return where;
      }
      return undefined;
    },
  };
}

async function partOf(host: Host, file: SourceFile, edits: Edits, name?: string): Promise<Part> {
  checkSize(file.text);
  const translation = await host.translate(file);
  try {
    return { ...translation, file, code: linked(translation.javascript, edits, name) };
  } catch (error) {
    // The parser checks what a translator does not, such as the inside of a regular expression.
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    if (/^(Not enough|Maximum call) stack/.test(message)) {
      throw new Error("The answer is nested too deeply to be read.", { cause: error });
    }
    if (!loc) throw error;
    throw syntaxFailure(file, (translation.lineAt(loc.line - 1, loc.column) ?? 0) + 1, message);
  }
}

function recordable({ file, code, lineAt }: Part, ownName: string): string {
  const { mappings } = code.generateDecodedMap({ hires: true });
  const lines = mappings.map((line) => new Map(line.map((mapping) => [mapping[0], mapping])));
  return instrument(String(code), {
    source: { name: file.path ?? ownName, text: file.text },
    lineAt(line, column) {
      const mapping = lines[line].get(column);
      return mapping && lineAt(mapping[2]!, mapping[3]!);
    },
  }).text;
}

/** The parts follow each other, each on lines of its own. `line` and `column` count from 0. */
function placeOf([part, ...rest]: Part[], line: number, column: number): Place | undefined {
  if (!part) return undefined;
  const height = String(part.code).split("\n").length + 1;
  if (line >= height) return placeOf(rest, line - height, column);
  const { mappings } = part.code.generateDecodedMap({ hires: true });
  const mapping = mappings[line]?.findLast(([start]) => start <= column);
  const inFile = mapping && part.lineAt(mapping[2]!, mapping[3]!);
  return inFile === undefined ? undefined : lineOf(part.file, inFile + 1);
}
