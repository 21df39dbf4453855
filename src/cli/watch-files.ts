import { once } from "node:events";
import { watch } from "chokidar";

/**
 * Calls `handle` with all the files, and from then on with those that have been saved. Saves made
 * during one call are kept for the next, so the last result is always for the latest text.
 */
export async function watchFiles(
  files: string[],
  handle: (saved: string[]) => Promise<void>,
): Promise<never> {
  const saved = new Set(files);
  // An editor may empty a file and then fill it; the empty one is not worth a check.
  const awaitWriteFinish = { stabilityThreshold: 10, pollInterval: 5 };
  const watcher = watch(files, { ignoreInitial: true, awaitWriteFinish });
  watcher.on("all", (_, path) => files.includes(path) && saved.add(path));
  await once(watcher, "ready");
  for (;;) {
    while (saved.size === 0) await once(watcher, "all");
    const batch = [...saved];
    saved.clear();
    await handle(batch);
  }
}
