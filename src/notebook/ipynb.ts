// The parts of the notebook file format (nbformat 4) that the course uses.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { MimeBundle } from "../kernel-bridge.js";

export type CellOutput =
  | { output_type: "stream"; name: string; text: string | string[] }
  | { output_type: "display_data"; data: MimeBundle; metadata: object }
  | { output_type: "execute_result"; data: MimeBundle; metadata: object; execution_count: number }
  | { output_type: "error"; ename: string; evalue: string; traceback: string[] };

export interface Cell {
  cell_type: "code" | "markdown" | "raw";
  id: string;
  metadata: { tags?: string[] };
  source: string | string[];
  execution_count?: number | null;
  outputs?: CellOutput[];
  attachments?: Record<string, MimeBundle>;
}

export interface Notebook {
  cells: Cell[];
  metadata: object;
  nbformat: number;
  nbformat_minor: number;
}

export function readNotebook(path: string): Notebook {
  return JSON.parse(readFileSync(path, "utf8"));
}

/** The paths of a working copy's lectures, in order. */
export function lectureFiles(courseRoot: string): string[] {
  const folder = join(courseRoot, "notebooks");
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const lectures = names.filter((name) => /^\d\d-.*\.ipynb$/.test(name));
  return lectures.toSorted().map((name) => join(folder, name));
}

/** Notebook files may store any text as a list of lines. */
export function joined(text: unknown): string {
  return Array.isArray(text) ? text.join("") : String(text ?? "");
}

/** What the outputs say, in plain text. */
export function outputText(outputs: readonly CellOutput[]): string {
  const texts = outputs.map((output) => {
    if (output.output_type === "stream") return joined(output.text);
    if (output.output_type === "error") return `${output.traceback.join("\n")}\n`;
    return `${joined(output.data["text/plain"])}\n`;
  });
  return texts.join("");
}
