// One confined child, and the exchange of lines with it.
import { spawn, type ChildProcessWithoutNullStreams } from "node:child_process";
import { createInterface } from "node:readline";
import type { Exercise } from "../../../course/exercise.js";
import type { Request } from "../../sandbox/protocol.js";
import { confinedCommands, type ConfinedCommand } from "./confinement.js";

/** One line of JSON to the child, which answers with a `Reply`. */
export interface Message extends Omit<Request, "answer"> {
  /** The scripts that this child has not been sent yet, by name. */
  scripts: Record<string, string>;
  /** The name of the answer's script. */
  answer: string;
  cpuMilliseconds: number;
  memoryBytes: number;
}

/** Which of the commands works on this machine. Once known, no weaker one is tried. */
let workingCommand: number | undefined;

export class ConfinedProcess {
  /** The end of what Node wrote to standard error: the only sign of why it crashed. */
  errorText = "";
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;
  private readonly closed: Promise<void>;

  private constructor({ words: [command, ...args] }: ConfinedCommand) {
    this.child = spawn(command, args, { env: {}, windowsHide: true });
    this.closed = new Promise((resolve) => this.child.on("close", () => resolve()));
    this.child.on("error", (error) => (this.errorText += error.message));
    // A child that has died is noticed by its silence.
    this.child.stdin.on("error", () => {});
    this.child.stderr.on(
      "data",
      (text) => (this.errorText = (this.errorText + text).slice(-20_000)),
    );
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  }

  static async start(exercise: Exercise): Promise<ConfinedProcess> {
    let reason = "";
    for (const [index, command] of confinedCommands(exercise).entries()) {
      if (workingCommand !== undefined && index !== workingCommand) continue;
      const child = new ConfinedProcess(command);
      if ((await child.nextLine()) === "ready") {
        workingCommand = index;
        return child;
      }
      reason = child.errorText.trim();
    }
    throw new Error(`The sandbox did not start: ${reason}`);
  }

  /** Undefined if the child died, or had to be killed for not answering in time. */
  async ask(line: string, patienceMilliseconds: number): Promise<string | undefined> {
    const timer = setTimeout(() => this.kill(), patienceMilliseconds);
    this.child.stdin.write(`${line}\n`);
    const reply = await this.nextLine().finally(() => clearTimeout(timer));
    return this.child.killed ? undefined : reply;
  }

  kill(): void {
    this.child.kill("SIGKILL");
  }

  private async nextLine(): Promise<string | undefined> {
    const { done, value } = await this.lines.next();
    if (done) await this.closed;
    return value;
  }
}

/** What this machine's confinement lacks, if anything. Throws if no sandbox starts at all. */
export async function confinementWarning(exercise: Exercise): Promise<string | undefined> {
  (await ConfinedProcess.start(exercise)).kill();
  const { jail } = confinedCommands(exercise)[workingCommand!];
  if (jail === "bubblewrap") return undefined;
  const held = jail ? "Only Node keeps answers from your files" : "Only Node confines the answers";
  const cure =
    process.platform === "linux" ? "install bubblewrap, and let it run" : "grade on Linux";
  return `${held}. To have the system do so, ${cure}; see docs/confinement.md.`;
}
