// The kernel's handle on the cells' process: runs a cell, interrupts it, and replaces a dead process.
import { fork, type ChildProcess } from "node:child_process";
import type { CompiledCell } from "../../cells/compiled-cell.js";
import type { LiveOutput, Outcome } from "../../cells/outputs.js";
import { cellError } from "../../cells/traceback.js";
import { causeOfCrash } from "./endings.js";
import type { FromSupervisor, ToWorker } from "./messages.js";

/** Enough for V8's report of a crash, with the stack that follows it. */
const LAST_WORDS_CHARACTERS = 50_000;
const LAST_WORDS_MILLISECONDS = 200;

export class Runner {
  onOutput: (output: LiveOutput) => void = () => {};
  /** Called when the process has died, and the variables with it. */
  onReset: () => void = () => {};

  private supervisor: ChildProcess | undefined = this.start();
  private settle: ((outcome: Outcome) => void) | undefined;

  run(cell: CompiledCell): Promise<Outcome> {
    return new Promise((resolve) => {
      // Only now, so that a process which cannot start is not tried over and over.
      this.supervisor ??= this.start();
      this.settle = resolve;
      this.send({ type: "run", cell });
    });
  }

  interrupt(): void {
    if (this.settle) this.send({ type: "interrupt" });
  }

  private send(message: ToWorker): void {
    // It fails only if the process has ended, which is reported by itself.
    this.supervisor?.send(message, () => {});
  }

  private finish(outcome: Outcome): void {
    this.settle?.(outcome);
    this.settle = undefined;
  }

  private start(): ChildProcess {
    const child = fork(new URL("supervisor.js", import.meta.url), {
      execArgv: [],
      stdio: ["ignore", "ignore", "pipe", "ipc"],
    });
    let cause: string | undefined;
    let lastWords = "";
    child.stderr!.on(
      "data",
      (text) => (lastWords = (lastWords + text).slice(-LAST_WORDS_CHARACTERS)),
    );
    child.on("message", (message: FromSupervisor) => {
      if ("outcome" in message) this.finish(message.outcome);
      else if ("causeOfEnd" in message) cause = message.causeOfEnd;
      else this.onOutput(message);
    });
    child.on("error", (error) => (cause = `Node could not be started: ${error.message}.`));
    // A program that a cell has started may hold the pipe open.
    child.on("exit", () => setTimeout(() => child.stderr!.destroy(), LAST_WORDS_MILLISECONDS));
    child.on("close", (code, signal) => this.reset(cause ?? causeOfCrash(lastWords, code, signal)));
    return child;
  }

  private reset(cause: string): void {
    this.supervisor = undefined;
    this.onReset();
    const text = `${cause}\nAll variables are lost: run the cells above again.`;
    if (this.settle) this.finish({ error: cellError("Restarted", text) });
    else this.onOutput({ output_type: "stream", name: "stderr", text: `${text}\n` });
  }
}
