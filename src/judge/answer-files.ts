// An answer is one text, even if it has helper files: each follows it under a marker line. So it can
// be stored, compared and graded again with nothing beside it.
import type { Exercise } from "../course/exercise.js";
import { fileFor, isRelative, pathsFor } from "../course/code/import-paths.js";
import { MAX_ANSWER_BYTES } from "../course/disk/read-text.js";
import { supportFiles } from "../course/support-files.js";
import { codeTokens } from "../course/code/tokens.js";

export interface SourceFile {
  /** A helper's path from the answer's folder. The answer's own file has none. */
  path?: string;
  text: string;
}

/** Looks for a helper under each of these paths in turn. */
export type FindHelper = (paths: string[]) => Promise<Required<SourceFile> | undefined>;

const MAX_HELPERS = 100;
const MARKER = /\n\/\/ ==== (helper file|not found): (.*) ====\n/;
const FENCE = /^[ \t]*(?:`{3,}|~{3,})[ \t]*([\w-]*)[^`\n]*$/;
const TOOLING = /\.(test|spec|config)\.[cm]?[jt]s$/i;

/** The answer's own file comes first. */
export function filesOf(source: string): SourceFile[] {
  const [text, ...rest] = source.split(MARKER);
  const files: SourceFile[] = [{ text }];
  for (let i = 0; i < rest.length; i += 3) {
    if (rest[i] === "helper file") files.push({ path: rest[i + 1], text: rest[i + 2] });
  }
  return files;
}

/**
 * Joins to `text` the files that it imports, and those that they import. One that is not found gets
 * a marker too: a text with any marker is complete, and nothing is ever looked for on its behalf.
 */
export async function withHelpers(
  exercise: Exercise,
  text: string,
  find: FindHelper,
): Promise<string> {
  if (MARKER.test(text)) return text;
  let source = withoutFence(text);
  const files = new Map([["", source]]);
  let coursesOwn: string[] | undefined;
  for (const [from, code] of files) {
    for (const specifier of relativeImports(code)) {
      coursesOwn ??= [...supportFiles(exercise, "", []).keys()];
      const known = [...files.keys(), ...coursesOwn, ...(from ? [`${exercise.id}.ts`] : [])];
      if (fileFor(from, specifier, known)) continue;
      const helper = await find(pathsFor(from, specifier).filter((path) => !TOOLING.test(path)));
      if (helper) files.set(helper.path, withoutFence(helper.text));
      source += helper
        ? `\n// ==== helper file: ${helper.path} ====\n${files.get(helper.path)}`
        : `\n// ==== not found: ${specifier} ====\n`;
      if (files.size > MAX_HELPERS + 1 || Buffer.byteLength(source) > MAX_ANSWER_BYTES) {
        throw new Error(
          `An answer may have up to ${MAX_HELPERS} helper files, and 1 MB with them.`,
        );
      }
    }
  }
  return source;
}

function relativeImports(code: string): string[] {
  if (!/["']\./.test(code)) return [];
  const words = Array.from(codeTokens(code), ({ value }) => value);
  const specifiers = words.flatMap((word, i) => {
    const before = words[i - 1] === "(" ? words[i - 2] : words[i - 1];
    const specifier = /^(["'])(.*)\1$/.exec(word)?.[2] ?? "";
    return /^(from|import|require)$/.test(before) && isRelative(specifier) ? [specifier] : [];
  });
  return [...new Set(specifiers)].slice(0, MAX_HELPERS + 1);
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
