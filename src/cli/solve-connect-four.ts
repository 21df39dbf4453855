// `backtrack solve connect-four`: each position with its score, as soon as it is known.
import { checkConnectFour } from "../games/index.js";
import "../fast/node.js";
import { solveConnectFours } from "../fast/connect-four/batch.js";
import { readPositions } from "../reading/positions.js";
import { lateProgress } from "./progress.js";
import { interruptibly, read } from "./solve-io.js";

export async function connectFour(file?: string): Promise<void> {
  const positions = await read(file, (text) => readPositions(text, checkConnectFour));
  // One position can take longer than a thousand others, so there is no telling how long is left.
  const progress = lateProgress("nodes searched and {solved} positions solved");
  let printed = 0;
  const solve = (signal: AbortSignal): Promise<unknown> =>
    solveConnectFours(positions, {
      signal,
      onProgress(done, total, nodes) {
        progress.describe({ solved: `${done}/${total}` });
        progress.update(nodes);
      },
      onOutputs(scores) {
        progress.makeRoom();
        process.stdout.write(scores.map((score) => `${positions[printed++]} ${score}\n`).join(""));
      },
    }).finally(progress.stop);
  await interruptibly(
    solve,
    () => `Stopped. ${printed} of ${positions.length} positions were printed.`,
  );
}
