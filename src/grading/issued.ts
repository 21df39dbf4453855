// A homework's code as the course issued it. A starter is edited in place, and an answer may be
// pasted into a statement's cell, so what lies in a working copy is never handed out on trust.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import * as v from "valibot";
import { joined, readNotebook, withoutOutputs, type Cell, type Notebook } from "../ipynb.js";
import { readJson } from "../read-json.js";
import { writeWhole } from "../write-file.js";
import { answerFile, statementFile, type Exercise } from "./exercise.js";
import { readAnswer } from "./read-answer.js";

/** It lies in the exercise's folder. An exercise without one is a draft. */
export const ISSUED_RECORD = ".issued.json";

export interface IssuedCode {
  /** Line by line, as is a cell's source. */
  starter: string[];
  cells: { id?: string; source: string[] }[];
}

const recordSchema = v.object({
  starter: v.array(v.string()),
  cells: v.array(v.object({ id: v.optional(v.string()), source: v.array(v.string()) })),
});

export function issuedCode(exercise: Exercise): IssuedCode | undefined {
  return readJson(recordFile(exercise), recordSchema);
}

/** Declares this copy's starter and statement fit to hand out. */
export function issue(exercise: Exercise): void {
  writeWhole(recordFile(exercise), `${JSON.stringify(presentCode(exercise), null, 2)}\n`);
}

/** The names of the exercise's files whose code is not as it was issued. */
export function editedSinceIssue(exercise: Exercise): string[] {
  const [issued, present] = [issuedCode(exercise), presentCode(exercise)];
  const sources = (code?: IssuedCode): unknown => code?.cells.map(({ source }) => source);
  return [
    ...(isDeepStrictEqual(issued?.starter, present.starter) ? [] : [`${exercise.id}.ts`]),
    ...(isDeepStrictEqual(sources(issued), sources(present)) ? [] : [`${exercise.id}.ipynb`]),
  ];
}

/** The starter that students had, even if the instructor has since worked in this one. */
export function starterText(exercise: Exercise): string {
  return joined((issuedCode(exercise) ?? presentCode(exercise)).starter);
}

/** The statement's text as it is now, with its code cells as they were issued, and no outputs. */
export function issuedStatement(exercise: Exercise): Notebook | undefined {
  const notebook = statementOf(exercise);
  const issued = issuedCode(exercise)?.cells ?? [];
  const asIssued = (cell: Cell): Cell[] => {
    if (cell.cell_type !== "code") return [cell];
    const match =
      issued.find(({ source }) => joined(source) === joined(cell.source)) ??
      issued.find(({ id }) => id !== undefined && id === cell.id);
    return match ? [withoutOutputs({ ...cell, source: match.source })] : [];
  };
  return notebook && { ...notebook, cells: notebook.cells.flatMap(asIssued) };
}

export function presentCode(exercise: Exercise): IssuedCode {
  const lines = (text: string): string[] => text.split(/(?<=\n)/);
  const starter = existsSync(answerFile(exercise)) ? readAnswer(answerFile(exercise)) : "";
  const cells = (statementOf(exercise)?.cells ?? [])
    .filter(({ cell_type, source }) => cell_type === "code" && joined(source).trim() !== "")
    .map(({ id, source }) => ({ id, source: lines(joined(source)) }));
  return { starter: lines(starter), cells };
}

/**
 * The rest of an exercise's folder that students need: its settings, its public tests, and whatever
 * those or the statement's text name. A stray copy of somebody's answer is named by none of them.
 */
export function supportFiles(exercise: Exercise): Map<string, Buffer> {
  const { id } = exercise;
  const folder = dirname(answerFile(exercise));
  const present = globSync("**", { cwd: folder, ignore: [`${id}.ts`, `${id}.js`, "**/*.ipynb"] });
  const prose = (statementOf(exercise)?.cells ?? []).filter(
    (cell) => cell.cell_type === "markdown",
  );
  const texts = new Set([
    `exercise.json ${id}.test.ts`,
    ...prose.map(({ source }) => joined(source)),
  ]);
  const files = new Map<string, Buffer>();
  for (const text of texts) {
    const words = new Set(
      text.match(/[\p{L}\d_/.-]+\.\w+/gu)?.map((word) => word.replace(/^\.\//, "")),
    );
    for (const name of present.toSorted()) {
      if (!words.has(name) && !words.has(name.replace(/\.ts$/, ".js"))) continue;
      files.set(name, readFileSync(join(folder, name)));
      if (name.endsWith(".ts")) texts.add(String(files.get(name)));
    }
  }
  return files;
}

function recordFile(exercise: Exercise): string {
  return join(dirname(answerFile(exercise)), ISSUED_RECORD);
}

function statementOf(exercise: Exercise): Notebook | undefined {
  const path = statementFile(exercise);
  return existsSync(path) ? readNotebook(path) : undefined;
}
