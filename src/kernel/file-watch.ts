// tslab's compiler learns of changed files from watchers, which report late, and whose timers can
// collide with tslab's own and stop it for good. So nothing is watched: the files that cells have
// imported are looked at just before each compilation.
import ts from "../cells/types/typescript.cjs";
import { versionOf } from "./file-version.js";

const watched = new Set<{ path: string; version: string; notify: () => void }>();

export const unwatchedSystem: ts.System = {
  ...ts.sys,
  watchDirectory: () => ({ close() {} }),
  watchFile(path, callback) {
    // TypeScript finds out for itself if the file is gone.
    const notify = (): void => callback(path, ts.FileWatcherEventKind.Changed);
    const entry = { path, version: versionOf(path), notify };
    if (!path.includes("/node_modules/")) watched.add(entry);
    return { close: () => void watched.delete(entry) };
  },
};

export function reportChangedFiles(): void {
  for (const entry of watched) {
    const version = versionOf(entry.path);
    if (version !== entry.version) entry.notify();
    entry.version = version;
  }
}
