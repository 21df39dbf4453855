// Calls an answer's functions, apart from the judge. Arguments go in and values come out as data.
//
//   const sandbox = new Sandbox(host, rules, source);
//   const { value } = await sandbox.call("solve", ["5 2 2\n…"]);
import { uneval } from "devalue";
import type { Recording } from "../../charts/calls/recording.js";
import type { Rules } from "../../course/rules.js";
import { failureOf, isOutOfMemory, printedText } from "./endings.js";
import { AnswerFailure } from "./failure.js";
import type { Host, Runner } from "./host.js";
import { sourceOf } from "./in-sandbox.js";
import type { Kit, RecordingLimits, Reply, Request } from "./protocol.js";
import { answerScript, type AnswerScript } from "./script/answer-script.js";

type Order = Pick<Request, "args" | "isWarm" | "printLimit">;

/** A call that passes a limit of time or memory leaves no recording, so a shorter one is tried. */
const RECORDINGS: RecordingLimits[] = [
  { moreSteps: 300_000 },
  { maxSteps: 1000, moreSteps: 0 },
  { maxSteps: 30, moreSteps: 0 },
];
/** What recording itself may need, beyond the exercise's limits. */
const [RECORDING_MILLISECONDS, RECORDING_MEGABYTES] = [2500, 128];

export class Sandbox {
  /** The CPU time of the slowest call so far. */
  slowestMilliseconds: number | undefined;
  /** Whether any call so far has tried to print. */
  private hasPrinted = false;
  private readonly scripts = new Map<string, Promise<AnswerScript>>();
  private readonly kits = new Set<Kit>();
  private runner: Runner | undefined;
  /** Several groups may make the same call, and each would run into the limit again. */
  private readonly overLimit = new Map<string, Reply>();
  private queue: Promise<unknown> = Promise.resolve();

  /** `source` holds the answer with its helper files. */
  constructor(
    private readonly host: Host,
    readonly rules: Rules,
    private readonly source: string,
    private readonly recording?: RecordingLimits,
  ) {
    if (recording) this.kits.add("recording");
  }

  /**
   * Throws an `AnswerFailure` if the answer does not compile, throws, or passes a limit. Warm calls
   * are quicker, but one may see what an earlier one did to the globals. Nothing is printed.
   */
  call(
    name: string,
    values: readonly unknown[],
    isWarm = false,
  ): Promise<{ value: unknown; cpuMilliseconds: number }> {
    return this.inTurn(async () => {
      const args = spelt(values);
      const reply =
        this.overLimit.get(name + args) ?? (await this.run(name, { args, isWarm, printLimit: 0 }));
      const { cpuMilliseconds, hasPrinted } = reply;
      this.slowestMilliseconds = Math.max(this.slowestMilliseconds ?? 0, cpuMilliseconds);
      this.hasPrinted ||= hasPrinted;
      if (reply.kind === "returned") return { value: reply.value, cpuMilliseconds };
      if (reply.kind.startsWith("out-of-")) this.overLimit.set(name + args, reply);
      throw failureOf(reply, this.rules, name, await this.scriptFor(name));
    });
  }

  /**
   * What a call that has been made would print, up to `limit` characters. It is made again for this,
   * so that printing can cost no time and change no verdict.
   */
  printedBy(name: string, values: readonly unknown[], limit: number): Promise<string | undefined> {
    return this.inTurn(async () => {
      if (!this.hasPrinted) return undefined;
      const reply = await this.run(name, { args: spelt(values), isWarm: false, printLimit: limit });
      return printedText(reply, limit, await this.scriptFor(name)) || undefined;
    });
  }

  /** The steps of one call, as far as it goes. Throws an `AnswerFailure` if it cannot even begin. */
  async record(
    name: string,
    values: readonly unknown[],
    [limits, ...shorter]: RecordingLimits[] = RECORDINGS,
  ): Promise<Recording> {
    const cpuMilliseconds = this.rules.cpuMilliseconds + RECORDING_MILLISECONDS;
    const memoryMegabytes = this.rules.memoryMegabytes + RECORDING_MEGABYTES;
    const sandbox = new Sandbox(
      this.host,
      { ...this.rules, cpuMilliseconds, memoryMegabytes },
      this.source,
      limits,
    );
    try {
      const made = sandbox.call(name, values).finally(() => sandbox.close());
      return (await made).value as Recording;
    } catch (error) {
      const isOverLimit = error instanceof AnswerFailure && error.verdict.endsWith("-limit");
      if (!isOverLimit || shorter.length === 0) throw error;
      return this.record(name, values, shorter);
    }
  }

  /** A later call starts a new runner. */
  close(): void {
    this.runner?.close();
    this.runner = undefined;
  }

  private inTurn<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => {});
    return result;
  }

  private scriptFor(name: string): Promise<AnswerScript> {
    if (!this.scripts.has(name))
      this.scripts.set(
        name,
        answerScript(this.host, this.rules, this.source, name, this.recording),
      );
    return this.scripts.get(name)!;
  }

  private async run(name: string, order: Order): Promise<Reply> {
    const isFirstCall = !this.runner;
    // It starts while the answer is compiled.
    const runner = (this.runner ??= this.host.start(this.rules));
    const kits: Kit[] = [...this.kits, ...(order.printLimit > 0 ? ["printing" as const] : [])];
    const answer = await this.scriptFor(name);
    const reply = await runner.run({ ...order, kits, answer }).catch((error) => {
      this.close();
      throw error;
    });
    if (reply.kind === "needs" && !this.kits.has(reply.kit)) {
      this.kits.add(reply.kit);
      return this.run(name, order);
    }
    if (!isOutOfMemory(reply)) return reply;
    this.close();
    // Only in a new runner is it sure that the memory was this call's.
    return isFirstCall ? { ...reply, kind: "out-of-memory" } : this.run(name, order);
  }
}

function spelt(values: readonly unknown[]): string {
  return `(${uneval(values, sourceOf)})`;
}
