// Loads a large CommonJS file from V8's compiled form of it, kept beside this module. For tslab's
// TypeScript that saves about a tenth of the kernel's start. (Node does this itself only from version 22.)
import { existsSync, readFileSync } from "node:fs";
import { createRequire, Module } from "node:module";
import { basename, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { writeWhole } from "../course/disk/write-file.js";

/** Puts the module in Node's cache, so that whoever requires it next gets this one. */
export function loadWithCodeCache(path: string): Module {
  const cacheFile = fileURLToPath(new URL(`${basename(path)}.cache`, import.meta.url));
  const cachedData = existsSync(cacheFile) ? readFileSync(cacheFile) : undefined;
  const script = new Script(Module.wrap(readFileSync(path, "utf8")), {
    filename: path,
    cachedData,
  });
  const require = createRequire(path);
  const module = Object.assign(new Module(path), { loaded: true });
  script.runInThisContext()(module.exports, require, module, path, dirname(path));
  require.cache[path] = module;
  if (!cachedData || script.cachedDataRejected) {
    // Once the start is over, so that the cache holds all the functions that it used.
    setTimeout(() => {
      try {
        writeWhole(cacheFile, script.createCachedData());
      } catch {
        // A read-only installation goes without.
      }
    }, 1000);
  }
  return module;
}
