// A homework's code as the course issued it. A starter is edited in place, and an answer may be
// pasted into a statement's cell, so what lies in a working copy is never handed out on trust.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { globSync } from "tinyglobby";
import * as v from "valibot";
import { codeCells, joined, readNotebook, withoutOutputs, type Notebook } from "../ipynb.js";
import { packageRoot } from "../package-root.js";
import { readJson } from "../read-json.js";
import { digest } from "../digest.js";
import { answerFile, statementFile, type Exercise } from "./exercise.js";
import { decodeText } from "./read-answer.js";

/** It lies in the exercise's folder, and holds a digest of the starter and of each code cell. */
export const ISSUED_RECORD = ".issued.json";

const recordSchema = v.object({ starter: v.string(), cells: v.array(v.string()) });

export class Issued {
  private readonly record: { starter?: string; cells: string[] };
  /** This copy's exercise, and then the installed package's, which nobody edits. */
  private readonly places: Exercise[];

  constructor(private readonly exercise: Exercise) {
    this.record = readJson(recordFile(exercise), recordSchema) ?? { cells: [] };
    this.places = [exercise, { ...exercise, courseRoot: packageRoot }];
  }

  /** Are this copy's own starter and statement as they were issued? */
  isCurrent(): boolean {
    return digest(this.record) === digest(recordOf(this.exercise));
  }

  hasCell(source: string): boolean {
    return source.trim() === "" || this.record.cells.includes(digest(source));
  }

  starter(): string | undefined {
    const texts = this.places.map((place) => textOf(answerFile(place)));
    return texts.find((text) => text !== undefined && digest(text) === this.record.starter);
  }

  /** Without its outputs, which tell of somebody's answer. */
  statement(): Notebook | undefined {
    const place = this.places.find(
      (each) => digest(cellDigests(each)) === digest(this.record.cells),
    );
    const notebook = place && statementOf(place);
    return notebook && { ...notebook, cells: notebook.cells.map(withoutOutputs) };
  }
}

/** The starter that students had, even if the instructor has since worked in this one. */
export function starterText(exercise: Exercise): string {
  return new Issued(exercise).starter() ?? textOf(answerFile(exercise)) ?? "";
}

/** Declares this copy's starter and statement fit to hand out. */
export function issue(exercise: Exercise): void {
  writeFileSync(recordFile(exercise), `${JSON.stringify(recordOf(exercise), null, 2)}\n`);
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

function recordOf(exercise: Exercise): object {
  return { starter: digest(textOf(answerFile(exercise))), cells: cellDigests(exercise) };
}

function cellDigests(exercise: Exercise): string[] {
  const statement = statementOf(exercise);
  const cells = statement ? codeCells(statement) : [];
  return cells.filter((source) => source.trim() !== "").map((source) => digest(source));
}

function statementOf(exercise: Exercise): Notebook | undefined {
  const path = statementFile(exercise);
  return existsSync(path) ? readNotebook(path) : undefined;
}

function textOf(path: string): string | undefined {
  return existsSync(path) ? decodeText(readFileSync(path)) : undefined;
}
