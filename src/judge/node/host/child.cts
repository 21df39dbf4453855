// The program in the confined process. It is passed to Node as text and needs no file. Calls run
// in bare JavaScript contexts, and each loads the answer afresh.
import fs = require("node:fs");
import util = require("node:util");
import v8 = require("node:v8");
import vm = require("node:vm");
import type { Ending, Reply, Runtime } from "../../sandbox/protocol.js" with {
  "resolution-mode": "import",
};
import type { Message } from "./confined-process.js" with { "resolution-mode": "import" };

const MAX_RESULT_BYTES = 16_000_000;
/** A machine that gives the answer less than one part in this many of a core is too busy. */
const MAX_SLOWDOWN = 50;
/** More garbage than this is collected between calls, so that the next call does not pay for it. */
const MAX_LEFTOVER_BYTES = 2 ** 25;
/** The step by which the system counts CPU time. */
const CPU_TICK_MILLISECONDS = process.platform === "win32" ? 15.625 : 0;

const texts = new Map<string, string>();
const scripts = new Map<string, vm.Script>();
const runTimedJob = new vm.Script("timedJob()");
/** A context runs its promises' callbacks whenever a script ends in it. */
const settle = new vm.Script("");

interface Room {
  context: vm.Context;
  runtime: Runtime;
  /** What each answer's script gave here. */
  compiled: Map<string, unknown>;
}

/** The context of the calls that ask for a warm one. It is cheap, and keeps its machine code. */
let warm: Room | undefined;

function bytesInUse(): number {
  const { used_heap_size: heap, external_memory: buffers } = v8.getHeapStatistics();
  return heap + buffers;
}

const ownBytes = bytesInUse();
let allowedBytes = 0;
let hasRunOut = false;
let collector: (() => void) | undefined;

function collectGarbage(): void {
  if (!collector) {
    // While this flag is on, every new context gets the function, and cannot delete it.
    v8.setFlagsFromString("--expose-gc");
    collector = vm.runInNewContext("gc") as () => void;
    v8.setFlagsFromString("--no-expose-gc");
  }
  collector();
}

/** Garbage does not count, so the verdict does not depend on when V8 last collected it. */
function fitsInMemory(): boolean {
  const fits = (): boolean => bytesInUse() - ownBytes <= allowedBytes;
  if (!hasRunOut && !fits()) {
    collectGarbage();
    hasRunOut = !fits();
  }
  return !hasRunOut;
}

function run(name: string, context: vm.Context): unknown {
  if (!scripts.has(name)) scripts.set(name, new vm.Script(texts.get(name)!, { filename: name }));
  return scripts.get(name)!.runInContext(context);
}

function newRoom({ kits }: Message): Room {
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: "afterEvaluate",
  });
  for (const kit of kits) run(kit, context);
  const { furnish } = run("runtime", context) as { furnish(fits: () => boolean): Runtime };
  return { context, runtime: furnish(fitsInMemory), compiled: new Map() };
}

/** Even reading what the answer returned or threw can run its code, so all of this is timed. */
function call({ context, runtime, compiled }: Room, request: Message): Ending {
  const { answer, args, printLimit } = request;
  let value: unknown;
  try {
    if (!compiled.has(answer)) compiled.set(answer, run(answer, context));
    runtime.load(compiled.get(answer), printLimit);
    do settle.runInContext(context);
    while (runtime.wake());
    const found = runtime.find();
    if (!found) return { kind: "not-found" };
    value = runtime.apply(found, vm.runInContext(args, context, { displayErrors: false }));
    settle.runInContext(context);
  } catch (thrown) {
    return describe(thrown);
  }
  if (!fitsInMemory()) return { kind: "out-of-memory" };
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

/** Where CPU time is counted in steps, the wall clock is the better measure of a short call. */
function stopwatch(): () => number {
  const [cpuBefore, wallBefore] = [process.cpuUsage(), process.hrtime.bigint()];
  return () => {
    const { user, system } = process.cpuUsage(cpuBefore);
    const cpu = (user + system) / 1000;
    const wall = Number(process.hrtime.bigint() - wallBefore) / 1e6;
    return Math.abs(wall - cpu) < CPU_TICK_MILLISECONDS ? wall : cpu;
  };
}

function attempt(request: Message, wallMilliseconds: number): Reply {
  const room = (request.isWarm && warm) || newRoom(request);
  warm = undefined;
  [allowedBytes, hasRunOut] = [request.memoryBytes, false];
  Object.assign(globalThis, { timedJob: (): Ending => call(room, request) });
  const elapsed = stopwatch();
  let ending: Ending;
  try {
    ending = runTimedJob.runInThisContext({ timeout: Math.ceil(wallMilliseconds) });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    ending = { kind: "starved" };
  }
  const cpuMilliseconds = elapsed();
  const { needs, hasPrinted, printed, setUpError } = room.runtime.finish();
  // The answer may have caught the error that announced either of these.
  if (needs) ending = { kind: "needs", kit: needs };
  else if (hasRunOut) ending = { kind: "out-of-memory" };
  else if (cpuMilliseconds > request.cpuMilliseconds) ending = { kind: "out-of-time" };
  if (request.isWarm && ending.kind === "returned") warm = room;
  // A copy: turning the context's own object into JSON would call what the answer put on prototypes.
  const copy = setUpError && { error: setUpError.error, stack: setUpError.stack };
  return { ...ending, cpuMilliseconds, hasPrinted, printed, setUpError: copy };
}

/** Only a wall clock can stop a call, so one that was stopped short of its CPU time runs again. */
function serve(request: Message): Reply {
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

// Only literals can be given these on older Nodes. A flag that V8 does not know is only reported.
if (Number.parseInt(process.versions.node) > 22) {
  v8.setFlagsFromString("--no-js-regexp-modifiers --no-js-regexp-duplicate-named-groups");
}

send("ready");
for (let line = receive(); line !== ""; line = receive()) {
  const request: Message = JSON.parse(line);
  for (const [name, text] of Object.entries(request.scripts)) texts.set(name, text);
  if (bytesInUse() - ownBytes > MAX_LEFTOVER_BYTES) collectGarbage();
  send(JSON.stringify(serve(request)));
}
// Node would now report the answer's forgotten promises, and so run its code with no limit.
process.exit();
