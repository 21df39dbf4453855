// The thread that runs the cells.
import { Script } from "node:vm";
import { parentPort } from "node:worker_threads";
import { installBridge } from "../fast/threads/kernel-bridge.js";
import { nodeHost } from "../fast/node.js";
import { installHost } from "../fast/threads/host.js";
import { isCourseChart, show } from "../cells/show.js";
import { formatLog, formatValue } from "./format-value.js";
import type { CompiledCell, DisplayContent, FromWorker, Outcome, ToWorker } from "./messages.js";
import { Modules, requireFromCell } from "./modules.js";
import { OutputLimit, shortened } from "./output-limit.js";
import { runtimeError, type RanCell } from "./runtime-error.js";
import { Interrupted, Scope } from "./scope.js";
import { shareNames } from "../cells/share-names.js";

const send = (message: FromWorker): void => parentPort!.postMessage(message, []);

let output = new OutputLimit(send);
let interruption = new AbortController();
let running: CompiledCell | undefined;

const modules = new Modules(display);
const scope = new Scope(modules);
const cells = new Map<string, RanCell>();
const sources = { cells, isOwnFile: (path: string): boolean => modules.isOwnFile(path) };

function display(content: DisplayContent, isUpdate = false): void {
  // Through JSON, as Jupyter will send it: a function in a spec cannot cross between threads.
  const type = isUpdate ? "update_display_data" : "display_data";
  output.display({ type, content: JSON.parse(JSON.stringify(content)) });
}

async function run(cell: CompiledCell): Promise<Outcome> {
  try {
    await modules.refresh();
    const { code, declared } = shareNames(cell.javascript, scope.names);
    for (const name of declared) scope.names.add(name);
    for (const name of cell.enums) scope.declare[name] = undefined;
    cells.set(cell.name, { ...cell, code });
    const body = new Script(code.toString(), { filename: cell.name }).runInThisContext();
    const last: { value: unknown } | undefined = await body(scope, requireFromCell);
    if (last?.value === undefined) return {};
    if (!isCourseChart(last.value)) return { result: shortened(formatValue(last.value)) };
    show(last.value);
    return {};
  } catch (error) {
    return { error: runtimeError(error, sources) };
  }
}

function finish(cell: CompiledCell | undefined, outcome: Outcome): void {
  // An interrupted cell has been reported already, and may end later.
  if (!cell || cell !== running) return;
  output.finish();
  send({ type: "done", outcome });
  running = undefined;
}

parentPort!.on("message", (message: ToWorker) => {
  if (message.type === "run") {
    running = message.cell;
    output = new OutputLimit(send);
    void run(message.cell).then((outcome) => finish(message.cell, outcome));
  } else if (running) {
    scope.interrupts++;
    interruption.abort(new Interrupted());
    interruption = new AbortController();
    finish(running, { error: runtimeError(new Interrupted(), sources) });
  }
});

installBridge({
  display: (data, metadata) => display({ data, metadata }),
  get interruption() {
    return interruption.signal;
  },
});

installHost({
  ...nodeHost,
  cell: {
    write: (text) => output.write("stdout", text),
    get interruption() {
      return interruption.signal;
    },
  },
});

for (const name of ["stdout", "stderr"] as const) {
  process[name].write = (chunk: string | Uint8Array, ...rest: unknown[]): boolean => {
    output.write(name, typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    const callback = rest.at(-1);
    if (typeof callback === "function") callback();
    return true;
  };
}

for (const method of ["log", "info", "debug", "warn", "error"] as const) {
  const print = console[method];
  console[method] = (...values: unknown[]): void => print("%s", formatLog(values));
}

// An error in a timer or a forgotten promise belongs to no cell, and must not end the kernel.
process.on("uncaughtException", (error) => {
  if (error instanceof Interrupted) return;
  const { traceback } = runtimeError(error, sources);
  output.write("stderr", `Uncaught, outside any cell:\n${traceback.join("\n")}\n`);
});

// Enough to get from inside the library back to the learner's line.
Error.stackTraceLimit = 40;
