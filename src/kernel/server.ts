// tslab's Jupyter server, corrected where it departs from the messaging protocol: errors, results,
// interrupts, history, which cells a failure cancels, and sockets that never block.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Executor } from "tslab/dist/executor.js";
import type { ZmqServer } from "tslab/dist/jupyter.js";
import type { Router, Socket, Writable } from "zeromq";
import { textDisplay, type Outcome } from "../cells/outputs.js";
import { StreamBatcher } from "../cells/stream-batcher.js";
import { cellError } from "../cells/traceback.js";
import { Checker } from "../cells/types/checker.js";
import { refusal } from "../cells/types/problems.js";
import { translate } from "../cells/types/translate.js";
import ts from "../cells/types/typescript.cjs";
import { completeness } from "./completeness.js";
import { reportChangedFiles } from "./file-watch.js";
import { History, type HistoryRequest } from "./history.js";
import type { Runner } from "./process/runner.js";
import { converter, jupyter } from "./tslab.js";

type Message = Parameters<ZmqServer["publishStatus"]>[1];

interface ExecuteRequest {
  code: string;
  silent?: boolean;
  store_history?: boolean;
  stop_on_error?: boolean;
  user_expressions?: Record<string, string>;
}

interface Query {
  code: string;
  cursor_pos: number;
}

/** After a failure, the rest of a Run All is taken to have arrived once none comes for this long. */
const QUIET_MILLISECONDS = 50;

export class Server extends jupyter.ZmqServer {
  /** A front end can tell from a new one that the kernel has restarted. */
  private readonly session = randomUUID();
  private readonly history = new History();
  private readonly checker = new Checker(converter.createConverter);
  /** The types of the names that cells have declared. */
  private declarations = "";
  private uncounted = 0;
  private readonly bindings: Promise<void>[] = [];
  /** The socket that the latest request came on. */
  private asking: Router | undefined;
  private queue: Promise<void> = Promise.resolve();
  private received = 0;
  private cancelledUpTo = 0;
  private running: Message | undefined;
  /** The cell that output goes to; it stays so after it ends, for the sake of its timers. */
  private latest: Message | undefined;
  private readonly batcher = new StreamBatcher((outputs) => {
    for (const { output_type, ...content } of outputs) this.publish(output_type, content);
  });

  constructor(
    connectionFile: string,
    private readonly runner: Runner,
  ) {
    // tslab's handler is left with describing the kernel, for which it runs nothing.
    super(new jupyter.JupyterHandlerImpl({ close() {} } as Executor, false), connectionFile);
    runner.onOutput = (output) => this.batcher.add(output);
    runner.onReset = () => (this.declarations = "");
    // The method is private, but socket options count only if they are set before binding.
    const bind = Reflect.get(this, "bindSocket").bind(this);
    Reflect.set(this, "bindSocket", (socket: Socket & Writable, port: number) => {
      Object.assign(socket, { sendTimeout: 0, sendHighWaterMark: 0, linger: 200 });
      this.bindings.push(bind(socket, port));
      return this.bindings.at(-1);
    });
  }

  override async handleShellMessage(socket: Router, ...frames: Buffer[]): Promise<void> {
    // A request can arrive on one socket while the one for its status is still being bound.
    await Promise.all(this.bindings);
    this.asking = socket;
    return super.handleShellMessage(socket, ...frames);
  }

  /** tslab announces every verified message here, including those that it does not know. */
  override publishStatus(status: string, request: Message): void {
    const type = request.header.msg_type;
    if (type === "execute_request") return;
    this.announce(status, request);
    if (status === "busy" && type.endsWith("_request")) {
      this.reply(this.asking!, request, this.answer(request));
    }
    if (status === "idle" && this.running) this.announce("busy", this.running);
  }

  // All of these have been answered by the time that tslab calls them.
  override handleKernelInfo(): void {}
  override handleIsComplete(): void {}
  override handleComplete(): void {}
  override handleInspect(): void {}
  override handleCommInfoRequest(): void {}
  override handleShutdown(): void {}

  override handleExecute(socket: Router, request: Message): Promise<void> {
    const place = ++this.received;
    this.queue = this.queue.then(async () => {
      this.running = request;
      this.announce("busy", request);
      const cancelled = place <= this.cancelledUpTo;
      const reply = cancelled ? { status: "aborted" } : await this.execute(request).catch(failure);
      this.reply(socket, request, { ...reply, execution_count: this.history.count });
      this.running = undefined;
      this.announce("idle", request);
    });
    return this.queue;
  }

  override close(): void {
    super.close();
    setImmediate(() => process.exit(0));
  }

  /** Every request gets a reply, so that no front end is left waiting. */
  private answer({ header, content }: Message): object {
    try {
      return { status: "ok", ...this.contentFor(header.msg_type, content) };
    } catch (error) {
      return failure(error);
    }
  }

  private contentFor(type: string, content: object): object {
    switch (type) {
      case "kernel_info_request": {
        const info = this.handler.handleKernel();
        return { ...info, language_info: { ...info.language_info, version: ts.version } };
      }
      case "complete_request":
        return this.complete(content as Query);
      case "inspect_request":
        return this.inspect(content as Query);
      case "is_complete_request":
        return completeness((content as Query).code);
      case "history_request":
        return { history: this.history.find(content as HistoryRequest) };
      case "comm_info_request":
        return { comms: {} };
      case "interrupt_request":
        this.runner.interrupt();
        return {};
      case "shutdown_request":
        return content;
      default:
        throw new Error(`This kernel does not take a ${type}.`);
    }
  }

  private complete(query: Query): object {
    reportChangedFiles();
    const { from, to, names } = this.checker.complete(
      this.declarations,
      query.code,
      cursorOf(query),
    );
    const inPoints = (units: number): number => Array.from(query.code.slice(0, units)).length;
    return { matches: names, cursor_start: inPoints(from), cursor_end: inPoints(to), metadata: {} };
  }

  private inspect(query: Query): object {
    reportChangedFiles();
    const text = this.checker.describe(this.declarations, query.code, cursorOf(query));
    return text ? { found: true, ...textDisplay(text) } : { found: false, data: {}, metadata: {} };
  }

  private async execute(request: Message): Promise<object> {
    const content = request.content as ExecuteRequest;
    const { code, silent, store_history = true, stop_on_error = true } = content;
    const entry = store_history && !silent ? this.history.add(code) : undefined;
    const execution_count = this.history.count;
    if (!silent) {
      this.latest = request;
      this.publish("execute_input", { code, execution_count });
    }
    const { result, error } = await (silent
      ? this.runSilently(code)
      : this.run(code, entry?.count));
    if (entry) entry.output = result;
    if (result !== undefined && !silent) {
      this.publish("execute_result", { execution_count, ...textDisplay(result) });
    }
    if (!error) {
      const user_expressions = await this.evaluate(content.user_expressions ?? {});
      return { status: "ok", payload: [], user_expressions };
    }
    if (!silent) {
      this.publish("error", error);
      if (stop_on_error) await this.cancelWaitingCells();
    }
    return { status: "error", ...error };
  }

  /** Code without a count needs a name too, or tracebacks would take it for an earlier cell. */
  private async run(code: string, count?: number): Promise<Outcome> {
    const name = count === undefined ? `Uncounted[${++this.uncounted}]` : `In[${count}]`;
    reportChangedFiles();
    const { problems, declarations } = this.checker.check(this.declarations, code);
    if (problems.length > 0) return { error: refusal(name, code, problems) };
    // The names count as declared even if the cell goes on to fail: some may have their values.
    this.declarations = declarations;
    const outcome = await this.runner.run({ name, source: code, ...translate(code) });
    this.batcher.flush();
    return outcome;
  }

  private async runSilently(code: string): Promise<Outcome> {
    this.batcher.flush();
    const { latest } = this;
    this.latest = undefined;
    return this.run(code).finally(() => (this.latest = latest));
  }

  /** The values that a front end wants to know after a cell, for a prompt or a list of variables. */
  private async evaluate(expressions: Record<string, string>): Promise<object> {
    const values = new Map<string, object>();
    for (const [name, code] of Object.entries(expressions)) {
      const { result = "undefined", error } = await this.runSilently(code);
      values.set(
        name,
        error ? { status: "error", ...error } : { status: "ok", ...textDisplay(result) },
      );
    }
    return Object.fromEntries(values);
  }

  /** Runs before the failure's reply, so a cell sent in answer to that reply is never cancelled. */
  private async cancelWaitingCells(): Promise<void> {
    do {
      this.cancelledUpTo = this.received;
      await sleep(QUIET_MILLISECONDS);
    } while (this.cancelledUpTo < this.received);
  }

  private publish(type: string, content: object): void {
    if (this.latest) this.send(this.iopub, this.latest, type, content);
  }

  private announce(execution_state: string, request: Message): void {
    this.send(this.iopub, request, "status", { execution_state });
  }

  private reply(socket: Socket, request: Message, content: object): void {
    this.send(socket, request, request.header.msg_type.replace("_request", "_reply"), content);
  }

  private send(socket: Socket, request: Message, type: string, content: object): void {
    const message = request.createReply();
    Object.assign(message.header, { msg_type: type, session: this.session });
    message.content = content;
    message.signAndSend(this.connInfo.key, socket);
  }
}

function failure(error: unknown): object {
  const { name, message } = error as Error;
  return { status: "error", ...cellError(name, message) };
}

/** Jupyter counts the cursor in code points, and TypeScript in UTF-16 units. */
function cursorOf({ code, cursor_pos }: Query): number {
  return [...code].slice(0, cursor_pos).join("").length;
}
