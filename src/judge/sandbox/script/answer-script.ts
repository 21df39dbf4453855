// Compiles an answer into one script. Each of its files is only translated, so compiling reads
// nothing from the disk; imports are answered inside the context, by inside/modules.ts.
import { SourceMap } from "node:module";
import type MagicString from "magic-string";
import { PACKAGE_NAME } from "../../../course/package-root.js";
import { filesOf, type SourceFile } from "../../answer-files.js";
import type { Exercise } from "../../../course/exercise.js";
import type { Place } from "../../results/verdict.js";
import { checkSize, compile, lineOf } from "../../node/host/translate.js";
import { AnswerFailure } from "../failure.js";
import { linked } from "./link.js";
import { RegExpLiterals } from "./regexp-literals.js";
import { libraryScript } from "../../node/host/scripts.js";

export interface Bundle {
  /** What stack traces call the script. */
  name: string;
  /** Its value is a `Compiled`. */
  script: string;
  /** The student's line that is deepest in a stack trace of the script. */
  locate(stack: string): Place | undefined;
}

/** How a refused import begins, as it comes out of the sandbox. */
export const FORBIDDEN = "ForbiddenImport: ";

const FILE_RULE =
  "No such helper file came with the answer. A helper is a .ts or .js file of your own, in the " +
  "answer's folder or below it, that you hand in too. The course's own files are not helpers.";

interface Part {
  file: SourceFile;
  /** From the file to JavaScript, and from that to its place in the script. */
  map: string;
  code: MagicString;
  text: string;
}

/** The script is made for calls of one function, `name`, and leaves out the tests of it. */
export async function bundleAnswer(
  { id, imports }: Exercise,
  source: string,
  name: string,
): Promise<Bundle> {
  const [main, ...helpers] = filesOf(source);
  if (helpers.length > 0) checkSize(source);
  const parts: Part[] = [];
  const regExps = new RegExpLiterals();
  for (const file of helpers) parts.push(await partOf(file, regExps));
  parts.push(await partOf(main, regExps, name));
  const library = source.includes(PACKAGE_NAME) ? await libraryScript(imports) : "{}";
  // A helper may import the answer back, unless it has taken the answer's name itself.
  const ownPath = helpers.some(({ path }) => path === `${id}.ts`) ? "" : `${id}.ts`;
  const files = parts.map(
    ({ file, text }) => `[${JSON.stringify(file.path ?? ownPath)},\n${text}\n]`,
  );
  const rules = { package: importRule(imports), file: FILE_RULE };
  const settings = JSON.stringify({ name, packageName: PACKAGE_NAME, rules });
  return {
    name: `answer:${name}`,
    // Answers are modules, and modules are strict.
    script: `"use strict"; ({ files: [${files.join(",")}],\nlibrary: ${library}, ...${settings} })`,
    locate(stack) {
      for (const [, line, column] of stack.matchAll(/answer:.*?:(\d+):(\d+)\)?$/gm)) {
        const where = placeOf(parts, Number(line) - 2, Number(column) - 1);
        if (where) return where;
      }
      return undefined;
    },
  };
}

async function partOf(file: SourceFile, regExps: RegExpLiterals, name?: string): Promise<Part> {
  const { code: javascript, map } = await compile(file, {
    sourcemap: "external",
    sourcesContent: false,
    // Or esbuild would make a call of `RegExp` from the literal.
    supported: { "regexp-set-notation": true },
  });
  try {
    const code = linked(javascript, regExps, name);
    return { file, map, code, text: code.toString() };
  } catch (error) {
    // The parser checks what esbuild does not, such as the inside of a regular expression.
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    if (/^(Not enough|Maximum call) stack/.test(message)) {
      throw new Error("The answer is nested too deeply to be read.", { cause: error });
    }
    if (!loc) throw error;
    const [line] = original(map, loc.line - 1, loc.column) ?? [0];
    const where = lineOf(file, line + 1);
    throw new AnswerFailure("compile-error", {
      message: message.replace(/ \(\d+:\d+\)$/, ""),
      where,
    });
  }
}

/** The parts follow each other, each on lines of its own. `line` and `column` count from 0. */
function placeOf([part, ...rest]: Part[], line: number, column: number): Place | undefined {
  if (!part) return undefined;
  const height = part.text.split("\n").length + 1;
  if (line >= height) return placeOf(rest, line - height, column);
  const inJavaScript = original(part.code.generateMap({ hires: true }).toString(), line, column);
  const inFile = inJavaScript && original(part.map, ...inJavaScript);
  return inFile && lineOf(part.file, inFile[0] + 1);
}

function original(map: string, line: number, column: number): [number, number] | undefined {
  const entry = new SourceMap(JSON.parse(map)).findEntry(line, column);
  const isKnown =
    "originalLine" in entry && entry.originalLine >= 0 && entry.generatedLine === line;
  return isKnown ? [entry.originalLine, entry.originalColumn] : undefined;
}

function importRule(allowed: readonly string[]): string {
  if (allowed.length === 0) return "This exercise allows no imports.";
  return `This exercise allows only ${allowed.join(", ")} from "${PACKAGE_NAME}".`;
}
