// What the type checker finds wrong with a cell, and how that looks under the cell.
import type { CellError } from "../outputs.js";
import { excerpt, heading } from "../traceback.js";

export interface Problem {
  kind: "SyntaxError" | "TypeError" | "CompilerError";
  message: string;
  /** Offsets in the cell's text. */
  from: number;
  to: number;
}

const MAX_PROBLEMS_SHOWN = 5;

/** Punctuation that Unicode does not count as a wide form of the key that types it. */
const LOOKALIKES: Record<string, string> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "。": ".",
};

/** A Chinese input method types punctuation that looks almost like the right one. */
export function plainKeyAdvice(character: string): string {
  const plain = LOOKALIKES[character] ?? character.normalize("NFKC");
  if (plain === character || !/^[^\w\s\P{ASCII}]$/u.test(plain)) return "";
  return ` Type the plain ${plain} in place of ${character}`;
}

export function refusal(name: string, source: string, problems: Problem[]): CellError {
  const traceback = problems.slice(0, MAX_PROBLEMS_SHOWN).flatMap(({ kind, message, from, to }) => {
    const before = source.slice(0, from).split("\n");
    const spot = { line: before.length - 1, column: before.at(-1)!.length, length: to - from };
    return [heading(kind, message), excerpt(name, source, spot)];
  });
  const unshown = problems.length - MAX_PROBLEMS_SHOWN;
  if (unshown > 0) traceback.push(`… and ${unshown} more.`);
  traceback.push("The cell was not run.");
  return { ename: problems[0].kind, evalue: problems[0].message, traceback };
}
