import { once } from "node:events";
import { dirname, join, sep } from "node:path";
import { watch, type FSWatcher } from "chokidar";

/**
 * Calls `handle` with all the items, and from then on with those that have a file which has been
 * saved. `filesOf` is asked again before each call. An item's first file must be in a folder that
 * exists; the others need not. Saves made during one call are kept for the next, so the last result
 * is always for the latest text.
 */
export async function watchFiles<Item>(
  items: Item[],
  filesOf: (item: Item) => Promise<string[]>,
  handle: (saved: Item[]) => Promise<void>,
): Promise<never> {
  const saved = new Set(items);
  const files = new Map<Item, string[]>();
  let watcher: FSWatcher | undefined;
  for (;;) {
    const batch = [...saved];
    saved.clear();
    const before = String([...files.values()]);
    for (const item of batch) files.set(item, await filesOf(item));
    if (String([...files.values()]) !== before) {
      const next = watcherOf([...files.values()].flat()).on("all", (_, path) => {
        for (const [item, own] of files) if (own.includes(path)) saved.add(item);
      });
      await once(next, "ready");
      await watcher?.close();
      watcher = next;
    }
    await handle(batch);
    while (saved.size === 0) await once(watcher!, "all");
  }
}

/** It watches the folders that lead to the files, and so sees a file that is made later. */
function watcherOf(paths: string[]): FSWatcher {
  const leadsTo = (folder: string, path: string): boolean =>
    `${path}${sep}`.startsWith(join(folder, sep));
  let top = dirname(paths[0]);
  while (top !== dirname(top) && !paths.every((path) => leadsTo(top, path))) top = dirname(top);
  return watch(top, {
    ignoreInitial: true,
    ignored: (each) => !paths.some((path) => leadsTo(each, path)),
    // An editor may empty a file and then fill it; the empty one is not worth a check.
    awaitWriteFinish: { stabilityThreshold: 10, pollInterval: 5 },
  });
}
