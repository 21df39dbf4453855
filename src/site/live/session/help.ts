// Errors as you type, completion and documentation, for an editor.
import type { Remote } from "comlink";
import type { NotebookCell } from "../../../cells/needs/run-log.js";
import type { TypesService } from "../../code/protocol.js";
import type { Assist } from "../editor/assist.js";
import type { TypesWorker } from "./types-worker.js";

export function helpForCell(worker: TypesWorker, cellsAbove: () => NotebookCell[]): Assist {
  const above = (): string[] => cellsAbove().map(({ source }) => source);
  return {
    problems: (source) => ask(worker, [], (types) => types.problems(above(), source)),
    complete: (source, at) =>
      ask(worker, { from: at, to: at, names: [] }, (types) => types.complete(above(), source, at)),
    describe: (source, at) =>
      ask(worker, undefined, (types) => types.describe(above(), source, at)),
  };
}

export function helpForAnswer(worker: TypesWorker, file: string): Assist {
  return {
    ...helpForCell(worker, () => []),
    problems: (source) => ask(worker, [], (types) => types.answerProblems(file, source)),
  };
}

/** Help that cannot be had does not disturb the typing. Running a cell reports the cause. */
function ask<Result>(
  worker: TypesWorker,
  nothing: NoInfer<Result>,
  job: (types: Remote<TypesService>) => Promise<Result>,
): Promise<Result> {
  return worker.ask(job).catch(() => nothing);
}
