// The scripts that go into a context beside the answer. Each is bundled once, when it is first wanted.
import { isAbsolute, join, resolve } from "node:path";
import { build, type BuildOptions, type Plugin } from "esbuild";
import { packageRoot } from "../../../course/package-root.js";
import type { Kit } from "../../sandbox/protocol.js";

const LIBRARY_PARTS = ["search", "puzzles", "games", "fast", "reading"];

const resolveDir = join(packageRoot, "dist");
const expressions = new Map<string, Promise<string>>();

/** A module of which no name is used stays out, with its tables and its own imports. */
export const onlyWhatIsUsed: Plugin = {
  name: "only-what-is-used",
  setup: ({ onResolve }) =>
    onResolve({ filter: /^/ }, ({ path, resolveDir: from }) =>
      path.startsWith(".") || isAbsolute(path)
        ? { path: resolve(from, path), sideEffects: false }
        : { path, external: true, sideEffects: false },
    ),
};

export function runtimeScript(): Promise<string> {
  return expressionFor(`export * from "./judge/sandbox/inside/runtime.js"`);
}

export function kitScript(kit: Kit): Promise<string> {
  return expressionFor(`import "./judge/sandbox/kits/${kit}.js"`, kitSettings(kit));
}

export function kitSettings(kit: Kit): BuildOptions {
  // The printer asks of each object whether it is a URL, and must not start a kit by asking.
  const banner = { js: kit === "printing" ? "class URL {}" : "" };
  // A package's version for browsers would count on the very built-ins that it is to supply.
  return { banner, platform: "neutral", format: "iife", mainFields: ["module", "main"] };
}

/** Its value is an object with these names of the course's library. */
export function libraryScript(names: readonly string[]): Promise<string> {
  const contents = LIBRARY_PARTS.map((part) => `export * from "./${part}/index.js";`).join("");
  const plugin: Plugin = {
    name: "library",
    setup(esbuild) {
      esbuild.onResolve({ filter: /^library$/ }, ({ path }) => ({ path, namespace: path }));
      esbuild.onLoad({ filter: /^/, namespace: "library" }, () => ({ contents, resolveDir }));
    },
  };
  return expressionFor(`export { ${names.join(", ")} } from "library"`, {
    plugins: [plugin, onlyWhatIsUsed],
  });
}

/** An expression whose value is the exports of `entry`, with only the code that they need. */
function expressionFor(entry: string, settings: BuildOptions = {}): Promise<string> {
  const make = async (): Promise<string> => {
    const { outputFiles } = await build({
      ...settings,
      stdin: { contents: entry, resolveDir },
      bundle: true,
      globalName: "bundled",
      minifyWhitespace: true,
      legalComments: "none",
      write: false,
      logLevel: "silent",
    });
    return `(() => { "use strict"; ${outputFiles[0].text} return bundled; })()`;
  };
  if (!expressions.has(entry)) {
    const made = make();
    expressions.set(entry, made);
    // Another answer may have brought esbuild down meanwhile.
    made.catch(() => expressions.delete(entry));
  }
  return expressions.get(entry)!;
}
