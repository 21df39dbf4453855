// An answer is one text, even if it has helper files: each follows it under a marker line. So it can
// be stored, compared and graded again with nothing beside it.
import { codeTokens } from "../course/code/tokens.js";
import type { Place } from "./results/verdict.js";

export interface SourceFile {
  /** A helper's path from the answer's folder. The answer's own file has none. */
  path?: string;
  text: string;
}

const MARKER = /\n\/\/ ==== (helper file|not found): (.*) ====\n/;
const FENCE = /^[ \t]*(?:`{3,}|~{3,})[ \t]*([\w-]*)[^`\n]*$/;

/** The answer's own file comes first. */
export function filesOf(source: string): SourceFile[] {
  const [text, ...rest] = source.split(MARKER);
  const files: SourceFile[] = [{ text }];
  for (let i = 0; i < rest.length; i += 3) {
    if (rest[i] === "helper file") files.push({ path: rest[i + 1], text: rest[i + 2] });
  }
  return files;
}

export function marker(kind: "helper file" | "not found", path: string): string {
  return `\n// ==== ${kind}: ${path} ====\n`;
}

/** A text with any marker is complete, and nothing is ever looked for on its behalf. */
export function isComplete(text: string): boolean {
  return MARKER.test(text);
}

/** `line` counts from 1. */
export function lineOf({ path, text }: SourceFile, line: number): Place {
  const shown = (text.split("\n")[line - 1] ?? "").trim().slice(0, 200);
  return { ...(path && { file: path }), line, text: shown };
}

/** Code that was copied with Markdown's fences, and any prose around them. Lines keep their numbers. */
export function withoutFence(text: string): string {
  const lines = text.split("\n");
  const fences = lines.flatMap((line, i) => (FENCE.test(line) ? [i] : []));
  if (fences.length === 0 || !startsWithToken(text, fences[0] + 1)) return text;
  if (fences.length === 1) return lines.with(fences[0], "").join("\n");
  const blocks = fences.flatMap((start, i) => {
    const language = FENCE.exec(lines[start])![1];
    return i % 2 === 0 ? [{ language, start, end: fences[i + 1] ?? lines.length }] : [];
  });
  const named = blocks.filter(({ language }) => /^([jt]sx?|(type|java)script)$/i.test(language));
  const kept = lines.map(() => "");
  for (const { start, end } of named.length > 0 ? named : blocks) {
    for (let i = start + 1; i < end; i++) kept[i] = lines[i];
  }
  return kept.join("\n");
}

/** A fence inside a comment is part of the code. */
function startsWithToken(text: string, wanted: number): boolean {
  for (const { line } of codeTokens(text)) if (line >= wanted) return line === wanted;
  return false;
}
