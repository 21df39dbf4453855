// Node loader hooks for the learner's own files. They compile TypeScript, and pass the `?edition`
// of an import on to the files that it imports, so that a new edition reloads them all.
// They never wait, so they suit both of Node's ways to install hooks.
import { existsSync, readFileSync } from "node:fs";
import type { InitializeHook, LoadHook, ResolveHook } from "node:module";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { MessagePort } from "node:worker_threads";
import { PACKAGE_NAME } from "../../course/package-name.js";
import { recordableModule } from "./recordable-module.js";

/** Told the path of each file loaded. */
let loadedFiles: MessagePort;

export const initialize: InitializeHook<MessagePort> = (port) => {
  loadedFiles = port;
};

export const resolve: ResolveHook = (specifier, context, next) => {
  const parent = new URL(context.parentURL ?? "file:///");
  const edition = editionOf(specifier) ?? editionOf(parent.href);
  if (edition === undefined) return next(specifier, context);
  if (specifier === PACKAGE_NAME) return next(new URL("../../index.js", import.meta.url).href);
  if (!/^(\.|\/|file:)/.test(specifier)) return next(specifier, context);
  const file = new URL(specifier, parent).href.split("?")[0];
  // TypeScript lets `./answer` and `./answer.js` stand for `./answer.ts`.
  const spellings = [`${file.replace(/\.js$/, "")}.ts`, `${file}.js`];
  const found = spellings.find((url) => existsSync(new URL(url))) ?? file;
  return next(`${found}?edition=${edition}`, context);
};

export const load: LoadHook = (url, context, next) => {
  if (editionOf(url) === undefined) return next(url, context);
  const path = fileURLToPath(url);
  loadedFiles.postMessage(path, []);
  if (!/\.m?[jt]s$/.test(path)) return next(url, context);
  const text = readFileSync(path, "utf8");
  if (path.endsWith(".js") && !/^(import|export)\b/m.test(text)) return next(url, context);
  const source = recordableModule({ name: relative(".", path), text }, url.split("?")[0]);
  return { format: "module", source, shortCircuit: true };
};

function editionOf(url: string): string | undefined {
  return /\?edition=(\d+)$/.exec(url)?.[1];
}
