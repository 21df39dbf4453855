// Many Connect Four positions, on every core.
//
//   await solveConnectFours(["4455", "44553"])   // [18, -18]
import { requireConnectFour } from "../../games/connect-four.js";
import { NODES_A_REPORT, solveConnectFour } from "./solver.js";
import { kernelBridge } from "../threads/kernel-bridge.js";
import { cellProgress } from "../threads/cell-progress.js";
import { mapInParallel } from "../threads/map.js";
import type { BatchOptions } from "../threads/task.js";

export interface ConnectFourBatchOptions extends Omit<BatchOptions<number>, "onProgress"> {
  /** Called as positions are solved, and also during slow ones, with the nodes of all threads. */
  onProgress?(done: number, total: number, nodes: number): void;
}

/** With fewer stones than this, a position may take seconds. */
const MIDDLE_GAME = 14;
const MOST_TRIED_FIRST = 8;

/** The score of each position. All are checked before any is solved. */
export async function solveConnectFours(
  positions: readonly string[],
  options: ConnectFourBatchOptions = {},
): Promise<number[]> {
  for (const position of positions) requireConnectFour(position);
  const nodes = new BigInt64Array(new SharedArrayBuffer(8));
  const shown = kernelBridge() && !options.onProgress ? cellProgress() : undefined;
  const onProgress = options.onProgress ?? shown?.onProgress;
  try {
    return await mapInParallel(
      { module: import.meta.url, run: scoreAndCount, shared: nodes, isSlow: mayBlock(positions) },
      positions,
      {
        ...options,
        onProgress: (done, total) => onProgress?.(done, total, Number(Atomics.load(nodes, 0))),
      },
    );
  } finally {
    shown?.end();
  }
}

/** What each thread does. `total` is memory that they all share. */
export function scoreAndCount(position: string, total: BigInt64Array): number {
  const count = (nodes: number): bigint => Atomics.add(total, 0, BigInt(nodes));
  const { score, nodes } = solveConnectFour(position, { onProgress: () => count(NODES_A_REPORT) });
  count(nodes % NODES_A_REPORT);
  return score;
}

/** Could one position hold up the calling thread? A few early ones are cheaper to try than a pool. */
function mayBlock(positions: readonly string[]): boolean {
  const early = positions.filter((position) => position.length < MIDDLE_GAME);
  return early.length > MOST_TRIED_FIRST || !early.every(isSolvedBeforeFirstReport);
}

function isSolvedBeforeFirstReport(position: string): boolean {
  try {
    solveConnectFour(position, {
      onProgress() {
        throw new Error("given up");
      },
    });
    return true;
  } catch {
    return false;
  }
}
