// The process that holds the cells' thread. Some failures of V8, such as an array that grows past its
// greatest size, end a whole process, so this one is not the kernel's own. Its main thread passes
// messages on, and is always free to interrupt the cells.
import { Session } from "node:inspector";
import { Worker } from "node:worker_threads";
import { EXITED, HEAP_MEGABYTES, OUT_OF_MEMORY } from "./endings.js";
import type { FromSupervisor, ToWorker } from "./messages.js";

/** How long the worker has to notice an interrupt by itself. */
const GRACE_MILLISECONDS = 100;

let inspected: string | undefined;
let isRunning = false;
let insisting: NodeJS.Timeout | undefined;
let cause = EXITED;

const inspector = new Session();
inspector.connect();
// The first thread is the cells' own. They may start others.
inspector.once("NodeWorker.attachedToWorker", ({ params }) => (inspected = params.sessionId));
inspector.post("NodeWorker.enable", { waitForDebuggerOnStart: false });

const worker = new Worker(new URL("worker.js", import.meta.url), {
  // Unwinding a timer's callback skips bookkeeping that Node would otherwise abort over.
  execArgv: ["--no-force-async-hooks-checks", "--disable-warning=ExperimentalWarning"],
  resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
});

/**
 * A worker that is only waiting takes the message. A busy one cannot, so V8's inspector unwinds
 * its stack, which stops a loop wherever it is and leaves the heap as it was.
 */
function interrupt(): void {
  if (!isRunning || insisting) return;
  toWorker({ type: "interrupt" });
  insisting = setInterval(() => {
    if (inspected === undefined) return;
    const message = JSON.stringify({ id: 1, method: "Runtime.terminateExecution" });
    inspector.post("NodeWorker.sendMessageToWorker", { sessionId: inspected, message });
    toWorker({ type: "interrupt" });
  }, GRACE_MILLISECONDS);
}

function toWorker(message: ToWorker): void {
  worker.postMessage(message, []);
}

function toKernel(message: FromSupervisor, afterwards = (): void => {}): void {
  process.send!(message, afterwards);
}

/** `process.exit` would wait for a worker that is blocked outside JavaScript. */
function end(): void {
  process.kill(process.pid, "SIGKILL");
}

process.on("message", (message: ToWorker) => {
  if (message.type === "interrupt") return interrupt();
  isRunning = true;
  toWorker(message);
});
worker.on("message", (message: FromSupervisor) => {
  if ("outcome" in message) {
    clearInterval(insisting);
    [isRunning, insisting] = [false, undefined];
  }
  toKernel(message);
});
worker.on("error", (error: NodeJS.ErrnoException) => {
  cause = error.code === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : error.message;
});
worker.on("exit", () => toKernel({ causeOfEnd: cause }, end));

// An interrupt by signal goes to the kernel's whole group, and the kernel passes it on.
process.on("SIGINT", () => {});
process.on("disconnect", end);
if (!process.connected) end();
