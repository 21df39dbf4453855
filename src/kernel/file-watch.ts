// tslab's compiler learns of changed files from watchers, which report late, and whose timers can
// collide with tslab's own and stop it for good. So nothing is watched: the files that cells have
// imported are looked at just before each compilation.
import type TypeScript from "@tslab/typescript-for-tslab";
import { versionOf } from "./file-version.js";

const watched = new Set<{ path: string; version: string; notify: () => void }>();

/** TypeScript's code for "this file has changed"; it finds out for itself if the file is gone. */
const CHANGED = 1;

export function withoutWatchers(system: TypeScript.System): TypeScript.System {
  const overrides: Partial<TypeScript.System> = {
    watchDirectory: () => ({ close() {} }),
    watchFile(path, callback) {
      // The cell and the earlier cells' declarations, which tslab keeps in memory.
      if (/\/__(tslab|prev)__\./.test(path)) return system.watchFile!(path, callback);
      const entry = { path, version: versionOf(path), notify: (): void => callback(path, CHANGED) };
      if (!path.includes("/node_modules/")) watched.add(entry);
      return { close: () => void watched.delete(entry) };
    },
  };
  return Object.assign(Object.create(system), overrides);
}

export function reportChangedFiles(): void {
  for (const entry of watched) {
    const version = versionOf(entry.path);
    if (version !== entry.version) entry.notify();
    entry.version = version;
  }
}
