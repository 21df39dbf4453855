// The main thread's handle on the worker: runs a cell, interrupts it, and replaces a dead worker.
import { Session } from "node:inspector";
import { Worker } from "node:worker_threads";
import type { CellError, CompiledCell, FromWorker, Outcome, Output, ToWorker } from "./messages.js";
import { cellError } from "./traceback.js";

const HEAP_MEGABYTES = 2048;
/** How long a worker has to notice an interrupt by itself. */
const GRACE_MILLISECONDS = 100;

export class Runner {
  onOutput: (output: Output) => void = () => {};
  /** Called when the worker has died, and the variables with it. */
  onReset: () => void = () => {};

  private readonly inspector = new Session();
  private inspected: string | undefined;
  private worker: Worker;
  private settle: ((outcome: Outcome) => void) | undefined;
  private insisting: NodeJS.Timeout | undefined;

  constructor() {
    this.inspector.connect();
    this.inspector.on("NodeWorker.attachedToWorker", ({ params }) => {
      if (params.workerInfo.workerId === String(this.worker.threadId)) {
        this.inspected = params.sessionId;
      }
    });
    this.inspector.post("NodeWorker.enable", { waitForDebuggerOnStart: false });
    this.worker = this.startWorker();
  }

  run(cell: CompiledCell): Promise<Outcome> {
    return new Promise((resolve) => {
      this.settle = resolve;
      this.send({ type: "run", cell });
    });
  }

  /**
   * A worker that is only waiting takes the message. A busy one cannot, so V8's inspector unwinds
   * its stack, which stops a loop wherever it is and leaves the heap as it was.
   */
  interrupt(): void {
    if (!this.settle || this.insisting) return;
    this.send({ type: "interrupt" });
    this.insisting = setInterval(() => {
      if (this.inspected === undefined) return;
      const message = JSON.stringify({ id: 1, method: "Runtime.terminateExecution" });
      this.inspector.post("NodeWorker.sendMessageToWorker", { sessionId: this.inspected, message });
      this.send({ type: "interrupt" });
    }, GRACE_MILLISECONDS);
  }

  private send(message: ToWorker): void {
    this.worker.postMessage(message, []);
  }

  private finish(outcome: Outcome): void {
    clearInterval(this.insisting);
    this.settle?.(outcome);
    this.settle = this.insisting = undefined;
  }

  private startWorker(): Worker {
    const worker = new Worker(new URL("worker.js", import.meta.url), {
      // Unwinding a timer's callback skips bookkeeping that Node would otherwise abort over.
      execArgv: ["--no-force-async-hooks-checks", "--disable-warning=ExperimentalWarning"],
      resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
    });
    let cause = "The code called process.exit()";
    worker.on("message", (message: FromWorker) => {
      if (message.type === "done") this.finish(message.outcome);
      else this.onOutput(message);
    });
    worker.on("error", (error: NodeJS.ErrnoException) => {
      const isMemory = error.code === "ERR_WORKER_OUT_OF_MEMORY";
      cause = isMemory ? `The code ran out of memory (${HEAP_MEGABYTES} MB)` : error.message;
    });
    worker.on("exit", () => {
      this.inspected = undefined;
      this.worker = this.startWorker();
      this.onReset();
      const error = restarted(cause);
      if (this.settle) this.finish({ error });
      else this.onOutput({ type: "stream", name: "stderr", text: `${error.evalue}\n` });
    });
    return worker;
  }
}

function restarted(cause: string): CellError {
  return cellError("Restarted", `${cause}. All variables are lost: run the cells above again.`);
}
