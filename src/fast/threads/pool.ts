// A pool of threads that lasts for one job. Each thread asks for more when it is free, so one that
// draws easy inputs simply does more of them.
import { setTimeout as sleep } from "node:timers/promises";
import { Tinypool } from "tinypool";
import type { Batch } from "./batch.js";
import type { Task } from "./task.js";
import type { Assignment } from "./thread.js";

/** Slices grow until one takes this long, and the messages cost next to nothing beside it. */
const SLICE_MILLISECONDS = 10;
const TICK_MILLISECONDS = 200;

export async function finishInPool<Input, Output, Shared>(
  { module, run, shared }: Task<Input, Output, Shared>,
  batch: Batch<Input, Output>,
  threads: number,
  signals: readonly AbortSignal[],
): Promise<void> {
  for (const signal of signals) signal.throwIfAborted();
  const pool = new Tinypool({
    filename: new URL("thread.js", import.meta.url).href,
    workerData: { module: String(module), name: run.name, shared } satisfies Assignment,
    minThreads: threads,
    maxThreads: threads,
    // A thread would inherit this one's flags, and refuses some, such as --input-type.
    execArgv: [],
  });
  let closing: Promise<void> | undefined;
  const close = (): Promise<void> => (closing ??= pool.destroy());

  async function keepOneThreadBusy(): Promise<void> {
    let size = 1;
    while (batch.left > 0) {
      if (closing) return;
      // Near the end the slices shrink, so that the threads finish together.
      size = Math.ceil(Math.min(size, batch.left / (4 * threads)));
      const { start, inputs } = batch.take(size);
      const began = performance.now();
      const outputs: Output[] = await pool.run(inputs);
      if (closing) return;
      batch.finish(start, outputs);
      size *= performance.now() - began < SLICE_MILLISECONDS ? 2 : 0.5;
    }
  }

  /** A slow input must not look like a hang. */
  async function tick(): Promise<void> {
    for (;;) {
      await sleep(TICK_MILLISECONDS, undefined, { ref: false });
      if (closing) return;
      batch.report();
    }
  }

  for (const signal of signals) signal.addEventListener("abort", close);
  try {
    await Promise.race([Promise.all(Array.from({ length: threads }, keepOneThreadBusy)), tick()]);
  } catch (error) {
    // Closing the pool fails its unfinished slices, but the signal has the better reason.
    if (!closing) throw error;
  } finally {
    for (const signal of signals) signal.removeEventListener("abort", close);
    await close();
  }
  for (const signal of signals) signal.throwIfAborted();
}
