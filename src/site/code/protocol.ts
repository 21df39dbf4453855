// What passes between an export, the page, and the two workers that serve its cells.
import type { CompiledCell, Translation } from "../../cells/compiled-cell.js";
import type { Usage } from "../../cells/needs/needs.js";
import type { NotebookChecker } from "../../cells/types/notebook-checker.js";
import type { Problem } from "../../cells/types/problems.js";

export interface PreparedCell {
  translation: Translation;
  /** Absent if the cell's syntax is too wrong to tell. */
  usage?: Usage;
  needsNode: boolean;
}

export interface HelperFile {
  source: string;
  /** The file as a CommonJS module. */
  script: string;
}

/** What an export works out in advance, so that unedited cells can run without TypeScript. */
export interface NotebookCode {
  /** `hasRun` if the notebook shows that the kernel accepted the cell. */
  cells: (PreparedCell & { id: string; source: string; hasRun: boolean })[];
  /** The files that come with a homework, by path. */
  files: Record<string, HelperFile>;
}

/** The first message has a port on which comlink reaches the page. */
export type ToCellWorker = { files: NotebookCode["files"]; port: MessagePort } | CompiledCell;

export interface TypesService extends Pick<NotebookChecker, "problems" | "complete" | "describe"> {
  /** Called first, with the text of each declaration file by its path. */
  open(declarations: Record<string, string>, files: NotebookCode["files"]): void;
  prepareCell(source: string): PreparedCell;
  answerProblems(file: string, source: string): Problem[];
}
