export interface Row {
  job: string;
  milliseconds: number;
  /** What the time is set against, measured in the same run. */
  peer?: { name: string; milliseconds: number };
  /** How many times faster than its peer the job is meant to be. */
  target?: number;
  /** Or the milliseconds that it is meant to stay under. */
  limit?: number;
}

/** A size in place of a time. */
export interface SizeRow {
  job: string;
  bytes: number;
  limit: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function timeOnce(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

export async function medianTime(runs: number, job: () => unknown): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) times.push(await timeOnce(job));
  return median(times);
}
