// What the `solve` commands share: reading the input, and printing the answers.
import { createReadStream } from "node:fs";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { UserError } from "../../course/user-error.js";
import { INTERRUPTED } from "../exit-codes.js";

const MAX_INPUT_BYTES = 32_000_000;

/**
 * Each line is written before the next is sought, which may take hours. So `| head` ends a search
 * with no end, and Ctrl-C loses no line.
 */
export async function print(lines: Iterable<string>, before?: () => void): Promise<void> {
  for (const line of lines) {
    before?.();
    await new Promise((written) => process.stdout.write(`${line}\n`, written));
  }
}

export async function read<Puzzle>(
  file: string | undefined,
  parse: (text: string) => Puzzle,
): Promise<Puzzle> {
  const fromInput = file === undefined || file === "-";
  if (fromInput && process.stdin.isTTY)
    console.error("Paste the puzzle, then press Enter and Ctrl-D.");
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of fromInput ? process.stdin : createReadStream(file)) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES) throw new UserError("The input is over 32 MB, which is the limit.");
    chunks.push(chunk);
  }
  const text = legacyHookDecode(Buffer.concat(chunks), "utf-8");
  if (!text.includes("\0")) return parse(text);
  throw new UserError("The input is not plain text. Save it as text or as CSV, in UTF-8.");
}

/** Runs a job that Ctrl-C stops between two lines of output. `farewell` says how far it got. */
export async function interruptibly(
  job: (signal: AbortSignal) => Promise<unknown>,
  farewell = (): string => "Stopped.",
): Promise<void> {
  const interruption = new AbortController();
  process.once("SIGINT", () => interruption.abort());
  try {
    await job(interruption.signal);
  } catch (error) {
    if (!interruption.signal.aborted) throw error;
    console.error(farewell());
    process.exitCode = INTERRUPTED;
  }
}
