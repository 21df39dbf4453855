// Threads in Node. This is the only file of the folder that a browser cannot run. It is also the
// file with which each thread starts.
import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { MessageChannel, Worker, workerData } from "node:worker_threads";
import type { Host, Thread } from "./threads/host.js";

export const nodeHost: Host = {
  cores: availableParallelism(),
  pause: setImmediate,
  startThread(onFailure) {
    const { port1, port2 } = new MessageChannel();
    const worker = new Worker(new URL(import.meta.url), {
      workerData: { [import.meta.url]: port2 },
      transferList: [port2],
      // A thread would inherit this one's flags, and refuses some, such as --input-type.
      execArgv: [],
    })
      .on("error", onFailure)
      .on("exit", () => onFailure(new Error("A thread ended before its work was done")));
    return { port: port1 as Thread["port"], end: () => worker.terminate() };
  },
};

const portToPool = workerData?.[import.meta.url];
if (portToPool) void import("./thread.js").then(({ serveJob }) => serveJob(portToPool));
