// The program in the confined process. It is passed to Node as text and needs no file. Calls run
// in bare JavaScript contexts, and each loads the answer afresh.
import fs = require("node:fs");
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
  return () => {
    const taken = printed;
    printed = "";
    return taken;
  };
}

const furnishing = new vm.Script(`(${furnish})()`);
const runTimedJob = new vm.Script("timedJob()");
const loading = new vm.Script("globalThis.answer = loadAnswer()");
let source = "";
let answer: vm.Script | undefined;

interface Room {
  context: vm.Context;
  takePrinted(): string;
  hasAnswer: boolean;
}

/** The context of the calls that ask for a warm one. It is cheap, and keeps its machine code. */
let warm: Room | undefined;

function newRoom(): Room {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: "afterEvaluate",
  });
  return { context, takePrinted: furnishing.runInContext(context), hasAnswer: false };
}

/** Even reading what the answer returned or threw can run its code, so all of this is timed. */
function call(room: Room, { name, args }: Request): Ending {
  const { context } = room;
  let value: unknown;
  try {
    answer ??= new vm.Script(source, { filename: "answer.js" });
    if (!room.hasAnswer) answer.runInContext(context, { displayErrors: false });
    room.hasAnswer = true;
    loading.runInContext(context, { displayErrors: false });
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
  const room = (request.isWarm && warm) || newRoom();
  Object.assign(globalThis, { timedJob: (): Ending => call(room, request) });
  const before = process.cpuUsage();
  let ending: Ending;
  try {
    const timeout = request.isWatched ? Math.ceil(wallMilliseconds) : undefined;
    ending = runTimedJob.runInThisContext({ timeout });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    ending = { kind: "starved" };
  }
  const { user, system } = process.cpuUsage(before);
  const cpuMilliseconds = (user + system) / 1000;
  if (cpuMilliseconds > request.cpuMilliseconds) ending = { kind: "out-of-time" };
  warm = request.isWarm && ending.kind === "returned" ? room : undefined;
  return { ...ending, cpuMilliseconds, printed: room.takePrinted().slice(0, 1000) };
}

/** Only a wall clock can stop a call, so one that was stopped short of its CPU time runs again. */
function serve(request: Request): Reply {
  const limit = request.cpuMilliseconds;
  for (let wall = limit * 1.1; ;) {
    const reply = attempt(request, wall);
    if (reply.kind !== "starved" || wall >= limit * MAX_SLOWDOWN) return reply;
    const needed = (wall * limit) / Math.max(reply.cpuMilliseconds, 1);
    wall = Math.min(needed * 1.3, limit * MAX_SLOWDOWN);
  }
}

// Plain reads and writes: loading Node's streams would add a quarter to the time it takes to start.
function send(line: string): void {
  const bytes = Buffer.from(`${line}\n`);
  for (let sent = 0; sent < bytes.length;) sent += fs.writeSync(1, bytes, sent);
}

const chunk = Buffer.alloc(2 ** 16);

/** The next request comes only after the reply to this one. It is empty if the judge has gone. */
function receive(): string {
  const parts: Buffer[] = [];
  do {
    const size = fs.readSync(0, chunk);
    if (size === 0) return "";
    parts.push(Buffer.from(chunk.subarray(0, size)));
  } while (parts.at(-1)!.at(-1) !== "\n".charCodeAt(0));
  return Buffer.concat(parts).toString();
}

send("ready");
for (let line = receive(); line !== ""; line = receive()) {
  const request: Request = JSON.parse(line);
  source = request.script ?? source;
  send(JSON.stringify(serve(request)));
}
