// `inputs.map(run)`, on every core. A job begins on the calling thread, and moves to a pool of
// threads only once it has proved long enough to repay starting them.
//
//   await mapInParallel({ run: (n: number) => n * n }, [1, 2, 3])   // [1, 4, 9]
import { Batch } from "./batch.js";
import { cellProgress } from "./cell-progress.js";
import { fromText } from "./from-text.js";
import { installedHost, type Host } from "./host.js";
import type { BatchOptions, Job, Task } from "./task.js";

/** How long the calling thread works before it looks up. */
const TURN_MILLISECONDS = 25;
/** A new thread must load the code and compile it afresh. Less work than this does not repay it. */
const WORTH_A_POOL_MILLISECONDS = 250;
/** Each thread takes memory, and more than this many gain nothing. */
const MOST_THREADS_A_CORE = 8;

/** The outputs, in the order of the inputs. If a call throws, the job stops with its error. */
export async function mapInParallel<Input, Output, Shared = undefined>(
  task: Task<Input, Output, Shared>,
  inputs: readonly Input[],
  options: BatchOptions<Output> = {},
): Promise<Output[]> {
  return runJob({ ...task, ...codeOf(task) }, inputs, options);
}

/** How threads will find the task's function, and what the calling thread runs. */
function codeOf<Input, Output, Shared>(
  task: Task<Input, Output, Shared>,
): Pick<Job<Input, Output, Shared>, "code" | "run"> {
  const { name } = task.run;
  if (task.module !== undefined) {
    const code = { module: String(task.module), name };
    return { code, run: (input, shared) => task.run(input, shared) };
  }
  const text = installedHost()!.cell?.textOf(task.run) ?? String(task.run);
  // This thread runs a copy too. So a function that threads could not run fails on a short job also.
  return { code: { text, name }, run: fromText(text, name) as typeof task.run };
}

export async function runJob<Input, Output, Shared = undefined>(
  job: Job<Input, Output, Shared>,
  inputs: readonly Input[],
  options: BatchOptions<Output>,
): Promise<Output[]> {
  const host = installedHost()!;
  const { cores, cell } = host;
  const { threads = cores } = options;
  if (!Number.isInteger(threads) || threads < 1) {
    throw new RangeError(`threads must be a whole number from 1 up, not ${threads}`);
  }
  const signals = [options.signal, cell?.interruption].filter((signal) => signal !== undefined);
  const shown = cell && !options.onProgress ? cellProgress((text) => cell.write(text)) : undefined;
  const batch = new Batch(inputs, { ...options, ...shown });
  try {
    await finish(host, job, batch, Math.min(threads, MOST_THREADS_A_CORE * cores), signals);
  } finally {
    shown?.end();
  }
  return batch.outputs;
}

async function finish<Input, Output, Shared>(
  host: Host,
  job: Job<Input, Output, Shared>,
  batch: Batch<Input, Output>,
  threads: number,
  signals: readonly AbortSignal[],
): Promise<void> {
  let wantsPool = job.isSlow ?? false;
  for (let turn = 1; batch.left > 0 && !wantsPool; turn++) {
    for (const signal of signals) signal.throwIfAborted();
    const pace = takeTurn(job, batch);
    if (pace === "too slow") break;
    // The first turn is no guide: it runs code that is not yet compiled.
    const isLong = pace * batch.left > WORTH_A_POOL_MILLISECONDS * (turn === 1 ? 10 : 1);
    wantsPool = threads > 1 && isLong;
    if (batch.left > 0) await host.pause();
  }
  if (batch.left > 0) {
    const { finishInPool } = await import("./pool.js");
    await finishInPool(host, job, batch, Math.min(threads, batch.left), signals);
  }
}

/** Works on this thread for one turn. Returns the milliseconds that an input took, on average. */
function takeTurn<Input, Output, Shared>(
  job: Job<Input, Output, Shared>,
  batch: Batch<Input, Output>,
): number | "too slow" {
  const began = performance.now();
  const first = batch.outputs.length;
  const shared = job.shared as Shared;
  const outputs: Output[] = [];
  let elapsed = 0;
  while (batch.left > 0 && elapsed < TURN_MILLISECONDS) {
    const attempt = job.tryBriefly?.(batch.next, shared) ?? {
      output: job.run(batch.next, shared, () => job.onBeat?.()),
    };
    if (attempt === "too slow") {
      if (outputs.length > 0) batch.finish(first, outputs);
      return attempt;
    }
    batch.take(1);
    outputs.push(attempt.output);
    elapsed = performance.now() - began;
  }
  batch.finish(first, outputs);
  return elapsed / outputs.length;
}
