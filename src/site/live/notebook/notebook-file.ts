// The page as a notebook file for JupyterLab, with the reader's edits and added cells.
import type { Cell } from "../../../course/ipynb.js";
import { newId } from "./cell-list.js";
import type { LiveCell } from "./live-cell.js";

/** The notebook as it was published. */
export interface Published {
  cells: Cell[];
  metadata?: object;
}

const FROM_FILE = "**The next cell came from a file. Read it before you run it.**";

export function notebookText({ cells, metadata = {} }: Published, onPage: LiveCell[]): string {
  const published = new Map(cells.map((cell) => [cell.id, cell]));
  const groups = new Map<string | undefined, Cell[]>();
  let head: string | undefined;
  for (const cell of onPage) {
    if (cell.element.closest(".leftovers")) head = undefined;
    else if (!cell.draft.isOwn) head = cell.id;
    const saved = cell.draft.isOwn ? undefined : published.get(cell.id);
    groups.set(head, [...(groups.get(head) ?? []), ...fileCells(cell, saved)]);
  }
  const all = [
    ...cells.flatMap((cell) => groups.get(cell.id) ?? cell),
    ...(groups.get(undefined) ?? []),
  ];
  return `${JSON.stringify({ cells: all, metadata, nbformat: 4, nbformat_minor: 5 }, null, 1)}\n`;
}

function fileCells({ draft, result }: LiveCell, saved?: Cell): Cell[] {
  const run =
    result === "saved" ? { count: saved?.execution_count, outputs: saved?.outputs } : result;
  const code: Cell = {
    cell_type: "code",
    id: saved?.id ?? newId(),
    metadata: saved?.metadata ?? {},
    source: draft.text.split(/(?<=\n)/),
    execution_count: run?.count ?? null,
    // A display's id has a meaning only while the kernel runs, and nbformat forbids it.
    outputs: (run?.outputs ?? []).map((output) => ({ ...output, transient: undefined })),
  };
  const warning: Cell = { cell_type: "markdown", id: newId(), metadata: {}, source: FROM_FILE };
  return draft.isFromFile ? [warning, code] : [code];
}
