// What Enter does in a console: runs the code, or asks for another line.
import { asStatements, syntaxErrorsIn } from "../cells/types/syntax.js";

type Completeness = { status: "complete" | "invalid" } | { status: "incomplete"; indent: string };

export function completeness(code: string): Completeness {
  const text = asStatements(code);
  const [first] = syntaxErrorsIn(text);
  if (!first) return { status: "complete" };
  const isOpenQuote = first.code === 1002;
  const stopsShort = first.start >= text.trimEnd().length && !isOpenQuote;
  // Two blank lines are the way out of code that cannot be finished.
  if (!stopsShort || /\n\s*\n\s*$/.test(code)) return { status: "invalid" };
  const line = code.slice(code.lastIndexOf("\n") + 1);
  const deeper = /[([{]\s*$/.test(line) ? "  " : "";
  return { status: "incomplete", indent: /^\s*/.exec(line)![0] + deeper };
}
