// Calls an answer's functions in a confined process. Arguments go in and values come out as data.
//
//   const sandbox = new Sandbox(exercise, source);
//   const { value } = await sandbox.call("solve", ["5 2 2\n…"]);
import { deserialize } from "node:v8";
import { uneval } from "devalue";
import type { Exercise } from "../../course/exercise.js";
import { bundleAnswer, type Bundle } from "./script/answer-script.js";
import { ConfinedProcess } from "../node/host/confined-process.js";
import { failureOf, isOutOfMemory, printedText } from "./endings.js";
import { sourceOf } from "./in-sandbox.js";
import type { Kit, Reply, Request } from "./protocol.js";
import { kitScript, runtimeScript } from "../node/host/scripts.js";

export interface Returned {
  value: unknown;
  cpuMilliseconds: number;
}

type Order = Pick<Request, "args" | "isWarm" | "printLimit"> & { name: string };

/** The child stops a call itself. This many times the CPU limit is for a child that cannot. */
const PATIENCE = 200;
const CRASH_FOR_MEMORY = /out of memory|allocation failed|bad_alloc|invalid size|\bOOM\b/i;

export class Sandbox {
  /** The CPU time of the slowest call so far. */
  slowestMilliseconds: number | undefined;
  /** Whether any call so far has tried to print. */
  private hasPrinted = false;
  private readonly bundles = new Map<string, Promise<Bundle>>();
  private readonly kits = new Set<Kit>();
  private child: Promise<ConfinedProcess> | undefined;
  /** The names of the scripts that this child has. */
  private readonly sent = new Set<string>();
  /** Several groups may make the same call, and each would run into the limit again. */
  private readonly overLimit = new Map<string, Reply>();
  private queue: Promise<unknown> = Promise.resolve();

  /** `source` holds the answer with its helper files. */
  constructor(
    private readonly exercise: Exercise,
    private readonly source: string,
  ) {}

  /**
   * Throws an `AnswerFailure` if the answer does not compile, throws, or passes a limit. Warm calls
   * are quicker, but one may see what an earlier one did to the globals. Nothing is printed.
   */
  call(name: string, values: readonly unknown[], isWarm = false): Promise<Returned> {
    return this.inTurn(async () => {
      const args = spelt(values);
      const reply =
        this.overLimit.get(name + args) ?? (await this.run({ name, args, isWarm, printLimit: 0 }));
      const { cpuMilliseconds, hasPrinted } = reply;
      this.slowestMilliseconds = Math.max(this.slowestMilliseconds ?? 0, cpuMilliseconds);
      this.hasPrinted ||= hasPrinted;
      if (reply.kind === "returned") {
        return { value: deserialize(Buffer.from(reply.value, "base64")), cpuMilliseconds };
      }
      if (reply.kind.startsWith("out-of-")) this.overLimit.set(name + args, reply);
      throw failureOf(reply, this.exercise, name, await this.bundle(name));
    });
  }

  /**
   * What a call that has been made would print, up to `limit` characters. It is made again for this,
   * so that printing can cost no time and change no verdict.
   */
  printedBy(name: string, values: readonly unknown[], limit: number): Promise<string | undefined> {
    return this.inTurn(async () => {
      if (!this.hasPrinted) return undefined;
      const reply = await this.run({ name, args: spelt(values), isWarm: false, printLimit: limit });
      return printedText(reply, limit, await this.bundle(name)) || undefined;
    });
  }

  close(): void {
    // A child that failed to start has been reported by the call that wanted it.
    this.child?.then((child) => child.kill()).catch(() => {});
    this.child = undefined;
    this.sent.clear();
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private bundle(name: string): Promise<Bundle> {
    if (!this.bundles.has(name))
      this.bundles.set(name, bundleAnswer(this.exercise, this.source, name));
    return this.bundles.get(name)!;
  }

  private async run(call: Order): Promise<Reply> {
    const isFirstInChild = !this.child;
    const reply = await this.ask(call);
    if (reply.kind === "needs" && !this.kits.has(reply.kit)) {
      this.kits.add(reply.kit);
      return this.run(call);
    }
    if (isOutOfMemory(reply)) {
      this.close();
      // Only in a new child is it sure that the memory was this call's.
      return isFirstInChild ? { ...reply, kind: "out-of-memory" } : this.run(call);
    }
    return reply;
  }

  private async ask({ name, ...call }: Order): Promise<Reply> {
    const kits: Kit[] = [...this.kits, ...(call.printLimit > 0 ? ["printing" as const] : [])];
    // The child starts while the answer is compiled.
    const [child, bundle, runtime, ...kitTexts] = await Promise.all([
      (this.child ??= ConfinedProcess.start(this.exercise)),
      this.bundle(name),
      runtimeScript(),
      ...kits.map(kitScript),
    ]);
    const scripts = [
      ["runtime", runtime],
      [bundle.name, bundle.script],
      ...kits.map((kit, i) => [kit, kitTexts[i]]),
    ].filter(([each]) => !this.sent.has(each));
    for (const [each] of scripts) this.sent.add(each);
    const { cpuMilliseconds, memoryMegabytes } = this.exercise;
    const request: Request = {
      ...call,
      scripts: Object.fromEntries(scripts),
      kits,
      answer: bundle.name,
      cpuMilliseconds,
      memoryBytes: memoryMegabytes * 2 ** 20,
    };
    const line = await child.ask(JSON.stringify(request), PATIENCE * cpuMilliseconds);
    if (line !== undefined) return JSON.parse(line);
    this.close();
    if (CRASH_FOR_MEMORY.test(child.errorText)) {
      return { kind: "out-of-memory", cpuMilliseconds: 0, hasPrinted: false, printed: "" };
    }
    throw new Error(`The sandbox stopped without a verdict. ${child.errorText.slice(0, 300)}`);
  }
}

function spelt(values: readonly unknown[]): string {
  return `(${uneval(values, sourceOf)})`;
}
