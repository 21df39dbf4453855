// TypeScript to JavaScript, for text that nobody has vouched for. One esbuild process serves all
// answers, so no answer may exhaust its stack or keep it busy.
import { stop, transform, type TransformFailure, type TransformOptions } from "esbuild";
import type { SourceFile } from "../../answer-files.js";
import { codeTokens } from "../../../course/code/tokens.js";
import type { Place } from "../../results/verdict.js";
import { AnswerFailure } from "../../sandbox/failure.js";

const MAX_TOKENS = 100_000;
const MAX_NESTING = 200;
const PATIENCE_MILLISECONDS = 20_000;

/** Throws an `AnswerFailure` for a syntax error. */
export async function compile(
  file: SourceFile,
  options: TransformOptions,
): Promise<{ code: string; map: string }> {
  checkSize(file.text);
  let timer: NodeJS.Timeout | undefined;
  const givenUp = new Promise<never>((_, reject) => {
    const giveUp = (): void => reject(new Error("The answer took too long to compile."));
    timer = setTimeout(giveUp, PATIENCE_MILLISECONDS);
  });
  try {
    // Indentation would grow with the square of the nesting.
    const settings = { loader: "ts", target: "es2023", minifyWhitespace: true } as const;
    return await Promise.race([transform(file.text, { ...settings, ...options }), givenUp]);
  } catch (error) {
    const [first] = (error as TransformFailure).errors ?? [];
    if (first?.location) {
      const where = lineOf(file, first.location.line);
      const advice = first.text.includes("end of file") ? ". Is a closing bracket missing?" : "";
      throw new AnswerFailure("compile-error", { message: first.text + advice, where });
    }
    // The next answer gets a new esbuild.
    await stop();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export function lineOf({ path, text }: SourceFile, line: number): Place {
  const shown = (text.split("\n")[line - 1] ?? "").trim().slice(0, 200);
  return { ...(path && { file: path }), line, text: shown };
}

export function checkSize(source: string): void {
  let [count, depth] = [0, 0];
  for (const { value } of codeTokens(source)) {
    if (/^[([{]$/.test(value)) depth++;
    if (/^[)\]}]$/.test(value)) depth = Math.max(depth - 1, 0);
    if (depth > MAX_NESTING) throw new Error(`Brackets may be nested only ${MAX_NESTING} deep.`);
    if (++count > MAX_TOKENS) {
      throw new Error(`An answer may have only ${MAX_TOKENS.toLocaleString("en")} tokens.`);
    }
  }
}
