// The program in the confined process. It is passed to Node as text and needs no file. Each call
// gets a new, bare JavaScript context, so no call can affect the next.
import readline = require("node:readline");
import util = require("node:util");
import v8 = require("node:v8");
import vm = require("node:vm");
import type { Ending, Reply, Request } from "./protocol.js" with { "resolution-mode": "import" };

const MAX_RESULT_BYTES = 16_000_000;
/** A machine that gives the answer less than one part in this many of a core is too busy. */
const MAX_SLOWDOWN = 50;

/** Runs inside the context, before the answer. Nothing from this file's realm may enter there. */
function furnish(): () => string {
  let printed = "";
  const spell = (value: unknown): string => {
    try {
      return typeof value === "object" ? JSON.stringify(value) : String(value);
    } catch {
      return "[object]";
    }
  };
  const print = (...values: unknown[]): void => {
    if (printed.length < 1000) printed += `${values.map(spell).join(" ")}\n`;
  };
  for (const name of ["log", "info", "debug", "warn", "error", "table"] as const) {
    console[name] = print;
  }
  const start = Date.now();
  Object.assign(globalThis, { performance: { now: (): number => Date.now() - start } });
  // These could sleep, or run code after the call has ended.
  for (const name of ["Atomics", "SharedArrayBuffer", "FinalizationRegistry", "WebAssembly"]) {
    Reflect.deleteProperty(globalThis, name);
  }
  // Node would hand this hook objects from outside the context.
  Object.defineProperty(Error, "prepareStackTrace", { value: undefined, writable: false });
  Object.defineProperty(globalThis, "Error", {
    value: Error,
    writable: false,
    configurable: false,
  });
  return () => printed;
}

const furnishing = new vm.Script(`(${furnish})()`);
const runTimedJob = new vm.Script("timedJob()");
let source = "";
let answer: vm.Script | undefined;

/** Even reading what the answer returned or threw can run its code, so all of this is timed. */
function call(context: vm.Context, { name, args }: Request): Ending {
  let value: unknown;
  try {
    answer ??= new vm.Script(source, { filename: "answer.js" });
    answer.runInContext(context, { displayErrors: false });
    const exported = `globalThis.answer?.[${JSON.stringify(name)}]`;
    if (vm.runInContext(`typeof ${exported}`, context) !== "function") {
      return { kind: "not-exported" };
    }
    value = vm.runInContext(`(0, ${exported})(...${args})`, context, { displayErrors: false });
  } catch (thrown) {
    return describe(thrown);
  }
  if (util.types.isPromise(value)) return { kind: "not-data", what: "a Promise" };
  try {
    const bytes = v8.serialize(value);
    if (bytes.length > MAX_RESULT_BYTES) return { kind: "not-data", what: "more than 16 MB" };
    return { kind: "returned", value: bytes.toString("base64") };
  } catch {
    return { kind: "not-data", what: "something that is not plain data" };
  }
}

function describe(thrown: unknown): Ending {
  try {
    const stack = String((thrown as Error | undefined)?.stack).slice(0, 10_000);
    return { kind: "threw", error: String(thrown).slice(0, 500), stack };
  } catch {
    return { kind: "threw", error: "a value that cannot be shown", stack: "" };
  }
}

function attempt(request: Request, wallMilliseconds: number): Reply {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: "afterEvaluate",
  });
  const readPrinted: () => string = furnishing.runInContext(context);
  Object.assign(globalThis, { timedJob: (): Ending => call(context, request) });
  const before = process.cpuUsage();
  let ending: Ending;
  try {
    ending = runTimedJob.runInThisContext({ timeout: Math.ceil(wallMilliseconds) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    ending = { kind: "starved" };
  }
  const { user, system } = process.cpuUsage(before);
  const cpuMilliseconds = (user + system) / 1000;
  if (cpuMilliseconds > request.cpuMilliseconds) ending = { kind: "out-of-time" };
  return { ...ending, cpuMilliseconds, printed: readPrinted().slice(0, 1000) };
}

/** Only a wall clock can stop a call, so one that was stopped short of its CPU time runs again. */
function serve(request: Request): Reply {
  const limit = request.cpuMilliseconds;
  for (let wall = limit * 1.2; ;) {
    const reply = attempt(request, wall);
    if (reply.kind !== "starved" || wall >= limit * MAX_SLOWDOWN) return reply;
    const needed = (wall * limit) / Math.max(reply.cpuMilliseconds, 1);
    wall = Math.min(needed * 1.3, limit * MAX_SLOWDOWN);
  }
}

process.on("unhandledRejection", () => {});
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  const request: Request = JSON.parse(line);
  source = request.script ?? source;
  process.stdout.write(`${JSON.stringify(serve(request))}\n`);
});
process.stdout.write("ready\n");
