// The thread that runs the cells.
import * as util from "node:util";
import { Script } from "node:vm";
import { parentPort } from "node:worker_threads";
import { logText } from "../../cells/printing.js";
import { Runtime } from "../../cells/running/runtime.js";
import { nodeHost } from "../../fast/node.js";
import { installHost } from "../../fast/threads/host.js";
import type { ToWorker } from "./messages.js";
import { NodeModules } from "./modules.js";

const runtime: Runtime = new Runtime({
  inspector: util,
  modules: new NodeModules((display, isUpdate) => runtime.display(display, isUpdate)),
  evaluate: (script, file) => ({
    value: new Script(script, { filename: file }).runInThisContext(),
    file,
  }),
  send: (message) => parentPort!.postMessage(message, []),
});

parentPort!.on("message", (message: ToWorker) => {
  if (message.type === "run") void runtime.run(message.cell);
  else runtime.interrupt();
});

installHost({ ...nodeHost, cell: runtime });

for (const name of ["stdout", "stderr"] as const) {
  process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    runtime.write(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString(), name);
    const callback = rest.at(-1);
    if (typeof callback === "function") callback();
    return true;
  };
}

for (const method of ["log", "info", "debug", "warn", "error"] as const) {
  const print = console[method];
  console[method] = (...values: unknown[]): void => print("%s", logText(util, values));
}

process.on("uncaughtException", (error) => runtime.reportUncaught(error));
