// What is known of the page's cells as they stand: from the export if they are unedited, or else
// from the type checker.
import { Needs, NO_USAGE } from "../../../cells/needs/needs.js";
import type { NotebookCell } from "../../../cells/needs/run-log.js";
import type { Problem } from "../../../cells/types/problems.js";
import type { NotebookCode, PreparedCell } from "../../code/protocol.js";
import type { TypesWorker } from "./types-worker.js";

export class CellCompiler {
  /** By id: the cell as published, and as last prepared. */
  private readonly published: Map<string, NotebookCode["cells"][number]>;
  private readonly edited = new Map<string, PreparedCell & { source: string }>();
  private latest = new Needs([]);

  constructor(
    private readonly code: NotebookCode,
    private readonly types: TypesWorker,
  ) {
    this.published = new Map(code.cells.map((cell) => [cell.id, cell]));
  }

  async prepare(cell: NotebookCell): Promise<PreparedCell> {
    const { id, source } = cell;
    if (this.known(cell)?.source !== source) {
      const prepared = await this.types.ask((types) => types.prepareCell(source));
      // A cell whose syntax is broken is still needed by the cells that needed it, and fails them.
      this.edited.set(id, {
        ...prepared,
        source,
        usage: prepared.usage ?? this.known(cell)?.usage,
      });
    }
    return this.known(cell)!;
  }

  /** For a cell that has been edited since it was last prepared, this goes by the earlier text. */
  needsOf(cells: NotebookCell[]): Needs {
    const usages = cells.map((cell) => this.known(cell)?.usage ?? NO_USAGE);
    const before = this.latest.usages;
    const isSame = usages.length === before.length && usages.every((each, i) => each === before[i]);
    return isSame ? this.latest : (this.latest = new Needs(usages));
  }

  /** Those of the last cell. There are none if the kernel has accepted just these cells. */
  async problems(cells: NotebookCell[]): Promise<Problem[]> {
    const sources = cells.map(({ source }) => source);
    const isKnownGood = sources
      .filter((source) => source.trim() !== "")
      .every((source, i) => this.code.cells[i]?.source === source && this.code.cells[i].hasRun);
    if (isKnownGood) return [];
    return this.types.ask((types) => types.problems(sources.slice(0, -1), sources.at(-1)!));
  }

  private known({ id, source }: NotebookCell): (PreparedCell & { source: string }) | undefined {
    const published = this.published.get(id);
    return published?.source === source ? published : (this.edited.get(id) ?? published);
  }
}
