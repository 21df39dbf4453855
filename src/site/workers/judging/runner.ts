// Runs an answer in workers. A worker is a context: a call that is not warm
// gets a new one, and a call that is too slow is stopped by ending it.
import { transfer } from "comlink";
import type { Rules } from "../../../course/rules.js";
import type { Runner } from "../../../judge/sandbox/host.js";
import {
  NO_OUTPUT,
  type Reply,
  type Request,
  type Script,
} from "../../../judge/sandbox/protocol.js";
import type { Services } from "./judging.js";
import { withTick, type News, type Order } from "./messages.js";

/** The worker times the call itself. This is for getting the call to it, and the reply back. */
const GRACE_MILLISECONDS = 200;

export class WorkerRunner implements Runner {
  /** The worker of the last call, if that was warm and went well. */
  private warm: AnswerWorker | undefined;
  /** A worker that starts before it is wanted. */
  private spare: AnswerWorker | undefined;

  constructor(
    private readonly rules: Rules,
    private readonly page: Services,
  ) {}

  async run(request: Request): Promise<Reply> {
    if (!request.isWarm) this.warm?.end();
    const worker = (request.isWarm && this.warm) || (await this.fresh(request));
    this.warm = undefined;
    try {
      const reply = await worker.call(request, this.rules);
      if (request.isWarm && reply.kind === "returned") this.warm = worker;
      return reply;
    } finally {
      if (!this.warm) worker.end();
    }
  }

  close(): void {
    this.warm?.end();
    this.spare?.end();
  }

  private async fresh({ answer, kits, isWarm }: Request): Promise<AnswerWorker> {
    const texts = await Promise.all(kits.map((kit) => this.page.script(`kit-${kit}`)));
    const worker = this.spare?.script === answer ? this.spare : new AnswerWorker(this.page, answer);
    if (worker !== this.spare) this.spare?.end();
    // Calls that are not warm come in a row.
    this.spare = isWarm ? undefined : new AnswerWorker(this.page, answer);
    await worker.furnish(texts);
    return worker;
  }
}

let workersStarted = 0;

class AnswerWorker {
  private readonly id = ++workersStarted;
  private readonly port: MessagePort;
  private readonly failed: Promise<never>;
  private onNews: (news: News) => void = () => {};

  constructor(
    private readonly page: Services,
    readonly script: Script,
  ) {
    // It comes first, so that a stack trace counts lines as the script does.
    const opening = `self.answer = ${withTick(script.text)};\n`;
    const { port1, port2 } = new MessageChannel();
    this.port = port1;
    port1.addEventListener("message", ({ data }) => this.onNews(data));
    port1.start();
    this.failed = page.startWorker(this.id, opening, transfer(port2, [port2])).then((reason) => {
      throw new Error(`The sandbox stopped without a verdict. ${reason}`);
    });
    // A spare worker may fail with no call to hear of it.
    this.failed.catch(() => {});
  }

  async furnish(kits: string[]): Promise<void> {
    this.send({ kind: "furnish", kits });
    await Promise.race([new Promise((resolve) => (this.onNews = resolve)), this.failed]);
  }

  async call({ answer, args, printLimit }: Request, rules: Rules): Promise<Reply> {
    const limit = rules.cpuMilliseconds;
    const output = { ...NO_OUTPUT };
    let timer: ReturnType<typeof setTimeout> | undefined;
    const ended = new Promise<Reply>((resolve) => {
      const giveUp = (): void =>
        resolve({ kind: "out-of-time", cpuMilliseconds: limit, ...output });
      timer = setTimeout(giveUp, limit + GRACE_MILLISECONDS);
      this.onNews = (news) => {
        if (news.kind === "reply") resolve(news.reply);
        if (news.kind !== "printing") return;
        output.hasPrinted = true;
        output.printed += news.text;
      };
    });
    this.send({
      kind: "call",
      answer: { name: answer.name, text: answer.text },
      args,
      printLimit,
      milliseconds: limit,
      memoryBytes: rules.memoryMegabytes * 2 ** 20,
    });
    const reply = await Promise.race([ended, this.failed]).finally(() => clearTimeout(timer));
    for (const thrown of [reply.setUpError, reply.kind === "threw" ? reply : undefined]) {
      if (thrown) thrown.stack = thrown.stack.replaceAll("blob:", "answer:");
    }
    return reply;
  }

  end(): void {
    this.port.close();
    this.page.endWorker(this.id);
  }

  private send(order: Order): void {
    this.port.postMessage(order, []);
  }
}
