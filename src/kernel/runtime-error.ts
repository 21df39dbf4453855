// Turns what a cell threw into a Jupyter error that shows the learner's own lines, and no others.
import { readFileSync } from "node:fs";
import { SourceMap } from "node:module";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { types } from "node:util";
import type MagicString from "magic-string";
import { GROWTH_ADVICE } from "./endings.js";
import { formatValue } from "./format-value.js";
import type { CellError, CompiledCell } from "./messages.js";
import { shortened } from "./output-limit.js";
import { SUFFIX } from "../cells/share-names.js";
import { cellError, excerpt, type Spot } from "./traceback.js";

export interface RanCell extends CompiledCell {
  code: MagicString;
}

export interface Sources {
  /** By file name, such as `In[3]`. */
  cells: ReadonlyMap<string, RanCell>;
  isOwnFile(path: string): boolean;
}

const MAX_FRAMES_SHOWN = 8;
/** `at f (file:1:2)` or `at file:1:2`, where the file's name may have brackets of its own. */
const FRAME =
  /^\s+at (?:async )?(?:(?<inside>.+?) \((?=.*\)$))?(?<file>.+?):(?<line>\d+):(?<column>\d+)\)?$/;

export function runtimeError(thrown: unknown, sources: Sources): CellError {
  if (!types.isNativeError(thrown) && !(thrown instanceof Error)) {
    return cellError("Uncaught", shortened(formatValue(thrown)));
  }
  const frames = String(thrown.stack)
    .split("\n")
    .flatMap((line) => describeFrame(line, sources) ?? []);
  const distinct = [...new Set(frames)].slice(0, MAX_FRAMES_SHOWN);
  const details = distinct.map((frame) =>
    frames.indexOf(frame) === frames.lastIndexOf(frame) ? frame : `${frame} (repeatedly)`,
  );
  return cellError(String(thrown.name), explain(shortened(String(thrown.message))), details);
}

function explain(message: string): string {
  if (message === "Maximum call stack size exceeded") {
    return `${message}. This is a stack overflow: does the recursion always reach its base case?`;
  }
  if (message === "Invalid array length") {
    return `${message}: it is negative, a fraction, or too large. ${GROWTH_ADVICE}`;
  }
  const plain = message.replaceAll(SUFFIX, "");
  if (!message.endsWith(`${SUFFIX} is not defined`)) return plain;
  return `${plain}: the line that gives it a value has not run`;
}

function describeFrame(text: string, { cells, isOwnFile }: Sources): string | undefined {
  const frame = FRAME.exec(text)?.groups;
  if (!frame) return undefined;
  const inside = frame.inside?.replaceAll(SUFFIX, "").replace(/^Object\.|<anonymous>/g, "");
  const spot = { line: Number(frame.line) - 1, column: Number(frame.column) - 1 };
  const cell = cells.get(frame.file);
  if (cell) {
    const written = asWritten(cell, spot);
    return written && excerpt(frame.file, cell.source, written, inside);
  }
  const path = frame.file.startsWith("file:") ? fileURLToPath(frame.file) : frame.file;
  if (!isOwnFile(path)) return undefined;
  return excerpt(relative(".", path), readFileSync(path, "utf8"), spot, inside);
}

/** Traces a place in the running code back through both of the rewrites that made it. */
function asWritten(cell: RanCell, spot: Spot): Spot | undefined {
  const maps = [cell.code.generateMap({ hires: true }).toString(), cell.sourceMap];
  return maps.reduce<Spot | undefined>((at, map) => {
    const entry = at && new SourceMap(JSON.parse(map)).findEntry(at.line, at.column);
    if (!entry || !("originalLine" in entry)) return undefined;
    return { line: entry.originalLine, column: entry.originalColumn };
  }, spot);
}
