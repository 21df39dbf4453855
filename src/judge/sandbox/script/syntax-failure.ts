import { lineOf, type SourceFile } from "../../answer-files.js";
import { AnswerFailure } from "../failure.js";

/** `isAtEnd` says that the parser came to the end of the file too soon. */
export function syntaxFailure(
  file: SourceFile,
  line: number,
  problem: string,
  isAtEnd = false,
): AnswerFailure {
  const advice = isAtEnd ? ". Is a closing bracket missing?" : "";
  const message = problem.replace(/ \(\d+:\d+\)$/, "") + advice;
  return new AnswerFailure("compile-error", { message, where: lineOf(file, line) });
}
