// The worker that checks types, completes names and finds documentation.
import { expose } from "comlink";
import { createConverter } from "tslab/dist/converter.js";
import { Checker } from "../../cells/types/checker.js";
import { NotebookChecker } from "../../cells/types/notebook-checker.js";
import { prepareCell } from "../code/prepare-cell.js";
import type { NotebookCode, TypesService } from "../code/protocol.js";
import { answerProblems } from "./cells/answer-problems.js";
import { disk, NOTEBOOK_FOLDER } from "./cells/disk.js";

let checker: NotebookChecker | undefined;

/** It is slow to make, and an answer's errors do not need it. */
const cells = (): NotebookChecker =>
  (checker ??= new NotebookChecker(new Checker(createConverter)));

expose({
  open(declarations: Record<string, string>, files: NotebookCode["files"]): void {
    for (const [path, text] of Object.entries(declarations)) disk.set(path, text);
    for (const [path, { source }] of Object.entries(files))
      disk.set(`${NOTEBOOK_FOLDER}/${path}`, source);
  },
  prepareCell,
  answerProblems,
  problems: (...query) => cells().problems(...query),
  complete: (...query) => cells().complete(...query),
  describe: (...query) => cells().describe(...query),
} satisfies TypesService);
