// Compiles an answer into one script. The answer is given to esbuild as text, with no folder, and
// every import is decided here: compiling an answer can read no file of the answer's choosing.
import { createRequire, SourceMap } from "node:module";
import { join } from "node:path";
import { build, type BuildFailure, type Plugin } from "esbuild";
import { PACKAGE_NAME, packageRoot } from "../../package-root.js";
import type { Feedback } from "../results.js";
import { AnswerFailure } from "./failure.js";

export interface Bundle {
  /** Defines the global `answer`, which holds the exports. */
  script: string;
  /** The student's line that is deepest in a stack trace of the script. */
  locate(stack: string): Feedback["where"];
}

const ANSWER = "answer.ts";
const LIBRARY_PARTS = ["search", "puzzles"];

export async function bundleAnswer(source: string, imports: readonly string[]): Promise<Bundle> {
  const lineOf = (line: number): Feedback["where"] => ({
    line,
    text: (source.split("\n")[line - 1] ?? "").trim().slice(0, 200),
  });
  const { outputFiles } = await build({
    stdin: { contents: source, loader: "ts", sourcefile: ANSWER },
    bundle: true,
    format: "iife",
    globalName: "answer",
    // Answers are modules, and modules are strict.
    banner: { js: '"use strict";' },
    target: "es2023",
    supported: { "dynamic-import": false },
    tsconfigRaw: {},
    inject: source.includes("structuredClone") ? ["structuredClone"] : [],
    plugins: [importRules(imports)],
    sourcemap: "external",
    sourcesContent: false,
    outfile: "answer.js",
    write: false,
    logLevel: "silent",
  }).catch((error: BuildFailure) => {
    const [first] = error.errors ?? [];
    if (!first?.location?.file.endsWith(ANSWER)) throw error;
    const name = /^No matching export .* for import "(.*)"$/.exec(first.text)?.[1];
    const message = name === undefined ? first.text : forbidden(name, imports);
    throw new AnswerFailure("compile-error", { message, where: lineOf(first.location.line) });
  });
  const [map, script] = [".map", ".js"].map(
    (ending) => outputFiles.find(({ path }) => path.endsWith(ending))!.text,
  );
  return {
    script,
    locate(stack) {
      const sourceMap = new SourceMap(JSON.parse(map));
      for (const [, line, column] of stack.matchAll(/answer\.js:(\d+):(\d+)/g)) {
        const entry = sourceMap.findEntry(Number(line) - 1, Number(column) - 1);
        if ("originalSource" in entry && entry.originalSource?.endsWith(ANSWER)) {
          return lineOf(entry.originalLine + 1);
        }
      }
      return undefined;
    },
  };
}

function importRules(allowed: readonly string[]): Plugin {
  const polyfill = createRequire(import.meta.url).resolve("@ungap/structured-clone");
  const provided = new Map([
    [PACKAGE_NAME, `export { ${allowed.join(", ")} } from "library";`],
    ["library", LIBRARY_PARTS.map((part) => `export * from "./${part}/index.js";`).join("\n")],
    // It belongs to the web rather than to the language, so a bare context lacks it.
    ["structuredClone", `export { default as structuredClone } from ${JSON.stringify(polyfill)};`],
  ]);
  return {
    name: "import-rules",
    setup(esbuild) {
      esbuild.onResolve({ filter: /^/ }, ({ path, importer, kind }) => {
        const isFromAnswer = importer.endsWith(ANSWER) && kind !== "entry-point";
        if (isFromAnswer && path !== PACKAGE_NAME) {
          return { errors: [{ text: forbidden(path, allowed) }] };
        }
        return provided.has(path) ? { path, namespace: "course" } : undefined;
      });
      esbuild.onLoad({ filter: /^/, namespace: "course" }, ({ path }) => ({
        contents: provided.get(path),
        resolveDir: join(packageRoot, "dist"),
      }));
    },
  };
}

function forbidden(name: string, allowed: readonly string[]): string {
  const rule =
    allowed.length === 0
      ? "This exercise allows no imports."
      : `This exercise allows only ${allowed.join(", ")} from "${PACKAGE_NAME}".`;
  return `The import of "${name}" is forbidden. ${rule}`;
}
