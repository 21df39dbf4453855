// Many Connect Four positions, on every core.
//
//   await solveConnectFours(["4455", "44553"])   // [18, -18]
import { requireConnectFour } from "../../games/connect-four.js";
import { runJob } from "../threads/map.js";
import type { BatchOptions } from "../threads/task.js";
import { NODES_A_REPORT, solveConnectFour, type ConnectFourResult } from "./solver.js";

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
  { onProgress, onOutputs, ...options }: ConnectFourBatchOptions = {},
): Promise<number[]> {
  for (const position of positions) requireConnectFour(position);
  let nodes = 0;
  const onBeat = (): void => void (nodes += NODES_A_REPORT);
  const job = { run: solveWithBeats, isSlow: mayBlock(positions), onBeat };
  const results = await runJob({ code: { solver: "connect-four" }, ...job }, positions, {
    ...options,
    onProgress: onProgress && ((done, total) => onProgress(done, total, nodes)),
    onOutputs(some) {
      for (const result of some) nodes += result.nodes % NODES_A_REPORT;
      onOutputs?.(some.map(({ score }) => score));
    },
  });
  return results.map(({ score }) => score);
}

export function solveWithBeats(position: string, _: unknown, beat: () => void): ConnectFourResult {
  return solveConnectFour(position, { onProgress: () => beat() });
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
