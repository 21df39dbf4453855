// Calls an answer's functions in a confined process. Arguments go in and values come out as data.
//
//   const sandbox = new Sandbox(exercise, source);
//   const { value } = await sandbox.call("solve", ["5 2 2\n…"]);
import { deserialize } from "node:v8";
import { uneval } from "devalue";
import { PACKAGE_NAME } from "../../package-root.js";
import type { Exercise } from "../exercise.js";
import { bundleAnswer, FORBIDDEN, type Bundle } from "./bundle.js";
import { ConfinedProcess } from "./confined-process.js";
import { AnswerFailure } from "./failure.js";
import { sourceOf } from "./in-sandbox.js";
import type { Reply, Request } from "./protocol.js";

export interface Returned {
  value: unknown;
  cpuMilliseconds: number;
  printed: string;
}

/** The child stops a call itself. This many times the CPU limit is for a child that cannot. */
const PATIENCE = 200;
/**
 * To watch the clock, the child starts a thread for each call, which costs more than most calls do.
 * So a warm call first gets this many milliseconds unwatched. If that is too few, it starts over.
 */
const UNWATCHED_MILLISECONDS = 60;
const CRASH_FOR_MEMORY = /out of memory|allocation failed|bad_alloc|invalid size|\bOOM\b/i;

export class Sandbox {
  /** The CPU time of the slowest call so far. */
  slowestMilliseconds: number | undefined;
  private bundle: Promise<Bundle> | undefined;
  private child: Promise<ConfinedProcess> | undefined;
  private isSlow = false;
  /** Several groups may make the same call, and each would wait out the limit again. */
  private readonly timedOut = new Map<string, AnswerFailure>();
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly exercise: Exercise,
    private readonly source: string,
  ) {}

  /**
   * Throws an `AnswerFailure` if the answer does not compile, throws, or passes a limit. Warm calls
   * are quicker, but one may see what an earlier one did to the globals.
   */
  call(name: string, args: readonly unknown[], isWarm = false): Promise<Returned> {
    const result = this.queue.then(() => this.callNow(name, args, isWarm));
    this.queue = result.catch(() => {});
    return result;
  }

  close(): void {
    // A child that failed to start has been reported by the call that wanted it.
    this.child?.then((child) => child.kill()).catch(() => {});
    this.child = undefined;
  }

  private async callNow(
    name: string,
    args: readonly unknown[],
    isWarm: boolean,
  ): Promise<Returned> {
    const spelt = `(${uneval(args, sourceOf)})`;
    const known = this.timedOut.get(name + spelt);
    if (known) throw known;
    const isNew = !this.child;
    // The child starts while the answer is compiled.
    const [bundle, child] = await Promise.all([
      (this.bundle ??= bundleAnswer(this.source, this.exercise.imports)),
      (this.child ??= ConfinedProcess.start(this.exercise)),
    ]);
    const { cpuMilliseconds } = this.exercise;
    const isWatched = !isWarm || this.isSlow || !child.diesWithParent;
    const request: Request = {
      name,
      args: spelt,
      cpuMilliseconds,
      isWarm,
      isWatched,
    };
    if (isNew) request.script = bundle.script;
    const line = await child.ask(
      JSON.stringify(request),
      isWatched ? PATIENCE * cpuMilliseconds : UNWATCHED_MILLISECONDS,
    );
    if (line === undefined) {
      this.close();
      this.isSlow = true;
      if (!isWatched) return this.callNow(name, args, isWarm);
      if (CRASH_FOR_MEMORY.test(child.errorText)) throw this.outOfMemory();
      throw new Error(`The sandbox stopped without a verdict. ${child.errorText.slice(0, 300)}`);
    }
    const reply: Reply = JSON.parse(line);
    this.slowestMilliseconds = Math.max(this.slowestMilliseconds ?? 0, reply.cpuMilliseconds);
    if (reply.kind === "returned") {
      return { ...reply, value: deserialize(Buffer.from(reply.value, "base64")) };
    }
    const failure = this.failure(name, reply, bundle);
    // What a runaway call left on the heap must not be charged to the next one.
    if (failure.verdict.endsWith("-limit")) this.close();
    if (reply.printed) failure.feedback.printed = reply.printed;
    else if (reply.kind === "out-of-time") this.timedOut.set(name + spelt, failure);
    throw failure;
  }

  private failure(
    name: string,
    reply: Exclude<Reply, { kind: "returned" }>,
    bundle: Bundle,
  ): AnswerFailure {
    switch (reply.kind) {
      case "starved":
        throw new Error("The machine was too busy to give the answer its CPU time.");
      case "out-of-time": {
        const seconds = this.exercise.cpuMilliseconds / 1000;
        const message = `Still running after ${seconds} s of CPU time, the limit for one call.`;
        return new AnswerFailure("time-limit", { message });
      }
      case "not-exported": {
        const message = `The file must export a function "${name}": export function ${name}(…)`;
        return new AnswerFailure("compile-error", { message });
      }
      case "not-data":
        return new AnswerFailure("wrong-answer", { message: `${name} returned ${reply.what}.` });
      case "threw": {
        if (reply.error.endsWith("Array buffer allocation failed")) return this.outOfMemory();
        const where = bundle.locate(reply.stack);
        if (reply.error.startsWith(FORBIDDEN)) {
          const message = reply.error.slice(FORBIDDEN.length);
          return new AnswerFailure("compile-error", { message, where });
        }
        const hint = this.importHint(reply.error);
        return new AnswerFailure("runtime-error", {
          message: reply.error,
          where,
          ...(hint && { hint }),
        });
      }
    }
  }

  /** In a lecture, an earlier cell has usually done the importing. */
  private importHint(error: string): string | undefined {
    const name = this.exercise.imports.find(
      (each) => error === `ReferenceError: ${each} is not defined`,
    );
    return name && `Add this at the top of your file: import { ${name} } from "${PACKAGE_NAME}";`;
  }

  private outOfMemory(): AnswerFailure {
    const message = `Ran out of memory; the limit is ${this.exercise.memoryMegabytes} MB.`;
    return new AnswerFailure("memory-limit", { message });
  }
}
