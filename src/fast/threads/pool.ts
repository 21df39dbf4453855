// A pool of threads that lasts for one job. Each thread asks for more when it is free, so one that
// draws easy inputs simply does more of them.
import { wrap } from "comlink";
import type { Batch } from "./batch.js";
import type { Host, Thread } from "./host.js";
import { BEAT, type Job, type ThreadSide } from "./task.js";

/** Slices grow until one takes this long, and the messages cost next to nothing beside it. */
const SLICE_MILLISECONDS = 10;
/** Progress is reported this often, so that a slow input does not look like a hang. */
const TICK_MILLISECONDS = 200;

export async function finishInPool<Input, Output, Shared>(
  host: Host,
  job: Job<Input, Output, Shared>,
  batch: Batch<Input, Output>,
  count: number,
  signals: readonly AbortSignal[],
): Promise<void> {
  for (const signal of signals) signal.throwIfAborted();
  const threads: Thread[] = [];
  const over = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function keepBusy({ port }: Thread): Promise<void> {
    const thread = wrap<ThreadSide>(port);
    port.addEventListener("message", (event: Event) => {
      if ("data" in event && event.data === BEAT) job.onBeat?.();
    });
    await thread.load(job.code, job.shared);
    let size = 1;
    while (batch.left > 0) {
      // Near the end the slices shrink, so that the threads finish together.
      size = Math.ceil(Math.min(size, batch.left / (4 * count)));
      const { start, inputs } = batch.take(size);
      const began = performance.now();
      const slice = await thread.runSlice(inputs);
      if (over.signal.aborted) return;
      if ("error" in slice) throw slice.error;
      batch.finish(start, slice.outputs as Output[]);
      size *= performance.now() - began < SLICE_MILLISECONDS ? 2 : 0.5;
    }
  }

  async function tick(): Promise<void> {
    for (;;) {
      await new Promise((wake) => (timer = setTimeout(wake, TICK_MILLISECONDS)));
      batch.report();
    }
  }

  try {
    await new Promise((succeed, fail) => {
      for (const signal of signals) {
        signal.addEventListener("abort", () => fail(signal.reason), { signal: over.signal });
      }
      while (threads.length < count) threads.push(host.startThread(fail));
      Promise.race([Promise.all(threads.map(keepBusy)), tick()]).then(succeed, fail);
    });
  } finally {
    over.abort();
    clearTimeout(timer);
    await Promise.all(threads.map((thread) => thread.end()));
  }
}
