// Compiles an answer into one script. The answer is only translated, never bundled, so compiling it
// reads no file; its imports are answered inside the script, by the `require` below.
import { createRequire, SourceMap } from "node:module";
import { isAbsolute, join, resolve } from "node:path";
import { build } from "esbuild";
import { PACKAGE_NAME, packageRoot } from "../../package-root.js";
import type { Feedback } from "../results.js";
import { compile, lineOf } from "./compile.js";

export interface Bundle {
  /** Defines the global `loadAnswer`, which runs the answer afresh and returns its exports. */
  script: string;
  /** The student's line that is deepest in a stack trace of the script. */
  locate(stack: string): Feedback["where"];
}

/** How a refused import begins, as it comes out of the sandbox. */
export const FORBIDDEN = "ForbiddenImport: ";

const LIBRARY_PARTS = ["search", "puzzles", "games"];

export async function bundleAnswer(source: string, imports: readonly string[]): Promise<Bundle> {
  const { code, map } = await compile(source, {
    format: "cjs",
    supported: { "dynamic-import": false },
    // Answers are modules, and modules are strict.
    banner: 'function load(module, exports, require) { "use strict";',
    footer: "return module.exports; }",
    sourcemap: "external",
    sourcesContent: false,
  });
  const library = source.includes(PACKAGE_NAME) ? await libraryOf(imports) : "{}";
  // It belongs to the web rather than to the language, so a bare context lacks it.
  const clone = source.includes("structuredClone") ? await structuredClonePolyfill() : "undefined";
  const settings = [PACKAGE_NAME, importRule(imports)].map((text) => JSON.stringify(text));
  return {
    script: `${code}\n(${start})(load, ${library}, ${clone}, ${settings.join(", ")});`,
    locate(stack) {
      const sourceMap = new SourceMap(JSON.parse(map));
      const ownLines = code.split("\n").length;
      for (const [, line, column] of stack.matchAll(/answer\.js:(\d+):(\d+)/g)) {
        if (Number(line) > ownLines) continue;
        const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
        if ("originalLine" in entry && entry.originalLine >= 0) {
          return lineOf(source, entry.originalLine + 1);
        }
      }
      return undefined;
    },
  };
}

/** Runs inside the sandbox, as text. What the exercise does not allow is simply not there. */
function start(
  load: (module: object, exports: object, require: (name: string) => object) => unknown,
  library: object,
  clone: unknown,
  packageName: string,
  rule: string,
): void {
  function refuse(name: string): never {
    const error = new Error(`The import of "${name}" is forbidden. ${rule}`);
    throw Object.assign(error, { name: "ForbiddenImport" });
  }
  const explainer = new Proxy({}, { get: (_, name) => typeof name === "string" && refuse(name) });
  const allowed = Object.defineProperty({ ...library }, "__esModule", { value: true });
  Object.setPrototypeOf(allowed, explainer);
  function loadAnswer(): unknown {
    const module = { exports: {} };
    return load(module, module.exports, (name) => (name === packageName ? allowed : refuse(name)));
  }
  Object.assign(globalThis, { structuredClone: clone, loadAnswer });
}

function importRule(allowed: readonly string[]): string {
  if (allowed.length === 0) return "This exercise allows no imports.";
  return `This exercise allows only ${allowed.join(", ")} from "${PACKAGE_NAME}".`;
}

function libraryOf(names: readonly string[]): Promise<string> {
  const parts = LIBRARY_PARTS.map((part) => `export * from "./${part}/index.js";`).join("");
  return expressionFor(`export { ${names.join(", ")} } from "library"`, parts);
}

async function structuredClonePolyfill(): Promise<string> {
  const folder = join(createRequire(import.meta.url).resolve("@ungap/structured-clone"), "../..");
  const path = JSON.stringify(join(folder, "esm", "index.js"));
  return `${await expressionFor(`export { default } from ${path}`)}.default`;
}

const expressions = new Map<string, Promise<string>>();

/** An expression whose value is the exports of `entry`, with only the code that they need. */
function expressionFor(entry: string, library = ""): Promise<string> {
  const resolveDir = join(packageRoot, "dist");
  const make = async (): Promise<string> => {
    const { outputFiles } = await build({
      stdin: { contents: entry, resolveDir },
      bundle: true,
      globalName: "bundled",
      write: false,
      logLevel: "silent",
      plugins: [
        {
          name: "library",
          setup(esbuild) {
            esbuild.onResolve({ filter: /^library$/ }, ({ path }) => ({ path, namespace: path }));
            // A module of which no name is used stays out, with its tables and its own imports.
            esbuild.onResolve({ filter: /^/ }, ({ path, resolveDir: from }) =>
              path.startsWith(".") || isAbsolute(path)
                ? { path: resolve(from, path), sideEffects: false }
                : { path, external: true, sideEffects: false },
            );
            esbuild.onLoad({ filter: /^/, namespace: "library" }, () => ({
              contents: library,
              resolveDir,
            }));
          },
        },
      ],
    });
    return `(() => { ${outputFiles[0].text} return bundled; })()`;
  };
  if (!expressions.has(entry)) expressions.set(entry, make());
  return expressions.get(entry)!;
}
