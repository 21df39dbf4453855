// Runs a page's cells, one at a time, and stops them.
import type { NotebookCell } from "../../../cells/needs/run-log.js";
import { addOutput, textDisplay, type CellOutput } from "../../../cells/outputs.js";
import { refusal } from "../../../cells/types/problems.js";
import { workerUrl } from "../../browser/load.js";
import type { NotebookCode } from "../../code/protocol.js";
import type { Assist } from "../editor/assist.js";
import type { Homework } from "../judging/homework.js";
import { CellCompiler } from "./cell-compiler.js";
import { CellWorker } from "./cell-worker.js";
import { helpForAnswer, helpForCell } from "./help.js";
import { TypesWorker } from "./types-worker.js";
import { unlessAborted } from "./unless-aborted.js";

/** A cell that is cancelled, or needs Node, has not started. */
export type Ending = "ok" | "error" | "stopped" | "cancelled" | "needs-node";

interface Page {
  code(): Promise<NotebookCode>;
  /** The code cells as they are now, from the top. */
  cells(): NotebookCell[];
  homework: Homework;
  listener: {
    onQueued(id: string): void;
    onStart(id: string, count: number): void;
    /** All of the cell's outputs so far. One that has not changed is the same object. */
    onOutputs(id: string, outputs: CellOutput[]): void;
    onEnd(id: string, ending: Ending): void;
  };
}

export class Session {
  private readonly types: TypesWorker;
  private compiler!: CellCompiler;
  private worker: CellWorker | undefined;
  private count = 0;
  private queue: Promise<unknown> = Promise.resolve();
  /** Fires to cancel all that has been asked for. */
  private asked = new AbortController();
  private readonly waiting = new Set<string>();
  /** The cell whose turn it is, and whether it has got past the type checker. */
  private turn: { id: string; hasBegun: boolean } | undefined;

  constructor(private readonly page: Page) {
    this.types = new TypesWorker(page.code);
  }

  /** Call it before anything but the help. It starts no worker. */
  async open(): Promise<void> {
    this.compiler = new CellCompiler(await this.page.code(), this.types);
  }

  /** Runs the cell, after any cell above that it needs and that is not up to date. */
  run(id: string): Promise<void> {
    return this.enqueue([id], async (signal) => {
      const cells = this.cellsDownTo(id);
      if (cells.length === 0) return this.end(id, "cancelled");
      this.turn = { id, hasBegun: false };
      const ready = Promise.all(cells.map((cell) => this.compiler.prepare(cell)));
      const [{ log }] = await unlessAborted(Promise.all([this.startWorker(signal), ready]), signal);
      const plan = log.plan(cells, this.compiler.needsOf(cells), cells.length - 1);
      await this.runEach(
        plan.map((at) => cells[at].id),
        signal,
      );
    });
  }

  /** Runs every cell, with fresh variables. */
  runAll(): Promise<void> {
    const ids = this.page.cells().map(({ id }) => id);
    return this.enqueue(ids, (signal) => {
      this.endWorker();
      return this.runEach(ids, signal);
    });
  }

  /** The variables are lost. The next run makes again those that it needs. */
  stop(): void {
    if (!this.turn) return;
    if (this.turn.hasBegun) this.endWorker();
    else this.types.end();
    this.end(this.turn.id, "stopped");
    this.cancel();
  }

  /** The cells above that this one needs. */
  needs(id: string): string[] {
    const cells = this.page.cells();
    const at = cells.findIndex((cell) => cell.id === id);
    return at < 0
      ? []
      : this.compiler
          .needsOf(cells)
          .of(at)
          .map((above) => cells[above].id);
  }

  helpFor(id: string): Assist {
    return helpForCell(this.types, () => this.cellsDownTo(id).slice(0, -1));
  }

  helpForAnswer(file: string): Assist {
    return helpForAnswer(this.types, file);
  }

  private enqueue(ids: string[], job: (signal: AbortSignal) => Promise<void>): Promise<void> {
    const { signal } = this.asked;
    this.announce(ids);
    const done = this.queue
      .then(() => (signal.aborted ? undefined : job(signal)))
      .catch((error: unknown) => {
        if (signal.aborted) return;
        this.cancel();
        throw error;
      });
    this.queue = done.catch(() => {});
    return done;
  }

  private announce(ids: string[]): void {
    for (const id of ids) {
      this.waiting.add(id);
      this.tell(id)?.onQueued(id);
    }
  }

  private cancel(): void {
    this.asked.abort();
    this.asked = new AbortController();
    for (const id of this.waiting) this.end(id, "cancelled");
  }

  private end(id: string, ending: Ending): void {
    this.waiting.delete(id);
    this.turn = undefined;
    this.tell(id)?.onEnd(id, ending);
  }

  /** As in Jupyter, a failure cancels every cell that waits behind it. */
  private async runEach(ids: string[], signal: AbortSignal): Promise<void> {
    this.announce(ids);
    for (const id of ids) {
      this.turn = { id, hasBegun: false };
      const ending = await unlessAborted(this.runOne(id, signal), signal);
      this.end(id, ending);
      if (ending === "error") return this.cancel();
    }
  }

  private async runOne(id: string, signal: AbortSignal): Promise<Ending> {
    const cells = this.cellsDownTo(id);
    const at = cells.length - 1;
    if (at < 0) return "cancelled";
    const [worker, prepared] = await Promise.all([
      this.startWorker(signal),
      Promise.all(cells.map((cell) => this.compiler.prepare(cell))),
    ]);
    const needs = this.compiler.needsOf(cells);
    const needsNode = (cell: number): boolean =>
      prepared[cell].needsNode || needs.bindingsOf(cell).some((each) => needsNode(each.cell));
    if (needsNode(at)) return "needs-node";
    const problems = await this.compiler.problems(cells);
    signal.throwIfAborted();

    const execution_count = ++this.count;
    const cell = {
      ...prepared[at].translation,
      name: `In[${execution_count}]`,
      source: cells[at].source,
    };
    const show = this.begin(id, execution_count);
    const { result, error } =
      problems.length > 0
        ? { error: refusal(cell.name, cell.source, problems) }
        : await worker.run(cell, show);
    worker.log.record(cells, needs, at, !error);
    if (error) show([{ output_type: "error", ...error }]);
    if (result !== undefined)
      show([{ output_type: "execute_result", execution_count, ...textDisplay(result) }]);
    return error ? "error" : "ok";
  }

  /** Gives the function that adds to the cell's outputs. */
  private begin(id: string, count: number): (more: CellOutput[]) => void {
    this.turn = { id, hasBegun: true };
    this.tell(id)?.onStart(id, count);
    const outputs: CellOutput[] = [];
    return (more) => {
      for (const output of more) addOutput(outputs, output);
      this.tell(id)?.onOutputs(id, [...outputs]);
    };
  }

  private async startWorker(signal: AbortSignal): Promise<CellWorker> {
    const [url, { files }] = await Promise.all([workerUrl("cell"), this.page.code()]);
    signal.throwIfAborted();
    return (this.worker ??= new CellWorker(url, files, this.page.homework));
  }

  private endWorker(): void {
    this.worker?.end();
    this.worker = undefined;
  }

  /** None, if the reader has removed the cell. */
  private cellsDownTo(id: string): NotebookCell[] {
    const cells = this.page.cells();
    return cells.slice(0, cells.findIndex((cell) => cell.id === id) + 1);
  }

  private tell(id: string): Page["listener"] | undefined {
    return this.cellsDownTo(id).length > 0 ? this.page.listener : undefined;
  }
}
