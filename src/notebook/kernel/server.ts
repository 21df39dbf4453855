// tslab's Jupyter server, corrected where it departs from the messaging protocol: errors, results,
// interrupts, which cells a failure cancels, and sockets that never block.
import { setTimeout as sleep } from "node:timers/promises";
import type { Executor } from "tslab/dist/executor.js";
import type { ZmqServer } from "tslab/dist/jupyter.js";
import type { Router, Socket, Writable } from "zeromq";
import type { Compiler } from "./compiler.js";
import type { Outcome, Output } from "./messages.js";
import type { Runner } from "./runner.js";
import { StreamBatcher } from "./stream-batcher.js";
import { jupyter, ts } from "./tslab.js";

type Message = Parameters<ZmqServer["publishStatus"]>[1];

interface ExecuteRequest {
  code: string;
  silent?: boolean;
  stop_on_error?: boolean;
}

/** After a failure, the rest of a Run All is taken to have arrived once none comes for this long. */
const QUIET_MILLISECONDS = 50;

export class Server extends jupyter.ZmqServer {
  private count = 0;
  private queue: Promise<void> = Promise.resolve();
  private received = 0;
  private cancelledUpTo = 0;
  private running: Message | undefined;
  /** The cell that output goes to; it stays so after it ends, for the sake of its timers. */
  private latest: Message | undefined;
  private readonly batcher = new StreamBatcher((output) => this.publishOutput(output));

  constructor(
    connectionFile: string,
    private readonly compiler: Compiler,
    private readonly runner: Runner,
  ) {
    // tslab's handler is left with completion and inspection, which the compiler answers.
    super(new jupyter.JupyterHandlerImpl(compiler as unknown as Executor, false), connectionFile);
    runner.onOutput = (output) => this.batcher.add(output);
    runner.onReset = () => compiler.forget();
    // The method is private, but socket options count only if they are set before binding.
    const bind = Reflect.get(this, "bindSocket").bind(this);
    const bindings: Promise<void>[] = [];
    Reflect.set(this, "bindSocket", (socket: Socket & Writable, port: number) => {
      Object.assign(socket, { sendTimeout: 0, sendHighWaterMark: 0, linger: 200 });
      bindings.push(bind(socket, port));
      return bindings.at(-1);
    });
    // A request can arrive on one socket while the one for its status is still being bound.
    const handle = Reflect.get(this, "handleShellMessage").bind(this);
    Reflect.set(this, "handleShellMessage", async (...message: Parameters<typeof handle>) => {
      await Promise.all(bindings);
      return handle(...message);
    });
  }

  /** tslab announces every verified message here, including those that it does not know. */
  override publishStatus(status: string, request: Message): void {
    const type = request.header.msg_type;
    if (type === "execute_request") return;
    super.publishStatus(status, request);
    if (status === "busy" && type === "interrupt_request") {
      this.runner.interrupt();
      this.reply(this.control, request, { status: "ok" });
    }
    if (status === "idle" && this.running) super.publishStatus("busy", this.running);
  }

  override handleExecute(socket: Router, request: Message): Promise<void> {
    const place = ++this.received;
    this.queue = this.queue.then(async () => {
      this.running = request;
      super.publishStatus("busy", request);
      const cancelled = place <= this.cancelledUpTo;
      this.reply(socket, request, cancelled ? { status: "aborted" } : await this.execute(request));
      this.running = undefined;
      super.publishStatus("idle", request);
    });
    return this.queue;
  }

  override handleKernelInfo(socket: Router, request: Message): void {
    const info = this.handler.handleKernel();
    info.language_info.version = ts.version;
    this.reply(socket, request, { status: "ok", ...info });
  }

  // Jupyter counts the cursor in code points, and TypeScript in UTF-16 units.
  override handleComplete(socket: Router, request: Message): void {
    const query = inUnits(request);
    const found = this.handler.handleComplete(query);
    const inPoints = (units: number): number => Array.from(query.code.slice(0, units)).length;
    const [cursor_start, cursor_end] = [found.cursor_start, found.cursor_end].map(inPoints);
    this.reply(socket, request, { ...found, cursor_start, cursor_end });
  }

  override handleInspect(socket: Router, request: Message): void {
    const query = { ...inUnits(request), detail_level: 0 } as const;
    this.reply(socket, request, this.handler.handleInspect(query));
  }

  override handleCommInfoRequest(socket: Router, request: Message): void {
    this.reply(socket, request, { status: "ok", comms: {} });
  }

  override handleShutdown(socket: Router, request: Message): void {
    this.reply(socket, request, { status: "ok", ...request.content });
  }

  override close(): void {
    super.close();
    setImmediate(() => process.exit(0));
  }

  private async execute(request: Message): Promise<object> {
    const { code, silent, stop_on_error: stopOnError = true } = request.content as ExecuteRequest;
    const execution_count = silent ? this.count : ++this.count;
    this.latest = silent ? undefined : request;
    this.publish("execute_input", { code, execution_count });
    const cell = this.compiler.compile(execution_count, code);
    const { result, error }: Outcome =
      "ename" in cell ? { error: cell } : await this.runner.run(cell);
    this.batcher.flush();
    if (result !== undefined) {
      const data = { "text/plain": result };
      this.publish("execute_result", { execution_count, data, metadata: {} });
    }
    if (!error) return { status: "ok", execution_count, payload: [], user_expressions: {} };
    this.publish("error", error);
    if (stopOnError && !silent) await this.cancelWaitingCells();
    return { status: "error", execution_count, ...error };
  }

  /** Runs before the failure's reply, so a cell sent in answer to that reply is never cancelled. */
  private async cancelWaitingCells(): Promise<void> {
    do {
      this.cancelledUpTo = this.received;
      await sleep(QUIET_MILLISECONDS);
    } while (this.cancelledUpTo < this.received);
  }

  private publishOutput(output: Output): void {
    if (output.type === "stream") this.publish("stream", { name: output.name, text: output.text });
    else this.publish(output.type, output.content);
  }

  private publish(type: string, content: object): void {
    if (this.latest) this.send(this.iopub, this.latest, type, content);
  }

  private reply(socket: Socket, request: Message, content: object): void {
    this.send(socket, request, request.header.msg_type.replace("_request", "_reply"), content);
  }

  private send(socket: Socket, request: Message, type: string, content: object): void {
    const message = request.createReply();
    message.header.msg_type = type;
    message.content = content;
    message.signAndSend(this.connInfo.key, socket);
  }
}

function inUnits(request: Message): { code: string; cursor_pos: number } {
  const { code, cursor_pos } = request.content as { code: string; cursor_pos: number };
  return { code, cursor_pos: [...code].slice(0, cursor_pos).join("").length };
}
