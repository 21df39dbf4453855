// The thread that type-checks answers, with the TypeScript that checks cells.
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve, sep } from "node:path";
import { parentPort } from "node:worker_threads";
import type TypeScript from "@tslab/typescript-for-tslab";
import { PACKAGE_NAME, packageRoot } from "../../../course/package-root.js";
import type { SourceFile } from "../../answer-files.js";
import type { TypeWarning } from "../../results/verdict.js";

export interface TypeJob {
  /** Where the answer's own file would lie, and its files. */
  path: string;
  files: SourceFile[];
  /** The course's files from which it may take types. */
  support: string[];
}

const require = createRequire(createRequire(import.meta.url).resolve("tslab"));
const ts: typeof TypeScript = require("@tslab/typescript-for-tslab");

const OPTIONS: TypeScript.CompilerOptions = {
  strict: true,
  useUnknownInCatchVariables: false,
  target: ts.ScriptTarget.ES2022,
  lib: ["lib.es2023.d.ts"],
  module: ts.ModuleKind.ESNext,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowImportingTsExtensions: true,
  allowJs: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
  paths: { [PACKAGE_NAME]: [join(packageRoot, "dist", "index.d.ts")] },
};

const DECLARATIONS = ["array-methods", "answer"].map((name) =>
  join(packageRoot, "types", `${name}.d.ts`),
);
const LIBRARIES = [
  dirname(ts.getDefaultLibFilePath(OPTIONS)),
  join(packageRoot, "dist"),
  join(packageRoot, "types"),
];

/** Parsed once, for `--watch`. */
const declarations = new Map<string, TypeScript.SourceFile>();

function errorsIn({ path, files, support }: TypeJob): TypeWarning[] {
  const own = new Map(files.map((file) => [resolve(dirname(path), file.path ?? path), file]));
  const program = ts.createProgram(
    [...own.keys(), ...DECLARATIONS],
    OPTIONS,
    hostFor(own, support),
  );
  const parsed = [...own].map(([name, file]) => ({ file, tree: program.getSourceFile(name)! }));
  // The tests tell of a syntax error, and this TypeScript is too old for some right syntax.
  if (parsed.some(({ tree }) => program.getSyntacticDiagnostics(tree).length > 0)) return [];
  return parsed.flatMap(({ file, tree }) =>
    program
      .getSemanticDiagnostics(tree)
      .filter(({ code }) => !isAllowed(code))
      .map(({ messageText, start = 0 }) => {
        const line = file.text.slice(0, start).split("\n").length;
        const text = file.text.split("\n")[line - 1].trim().slice(0, 200);
        const message = ts.flattenDiagnosticMessageText(messageText, "\n").slice(0, 600);
        return { message, where: { ...(file.path && { file: file.path }), line, text } };
      }),
  );
}

/** A type that is left out; a module that is not here; CommonJS. The tests judge the last two. */
function isAllowed(code: number): boolean {
  return (code >= 7005 && code <= 7057) || [2683, 2307, 1202, 1203].includes(code);
}

/** It can read the answer, and declarations, and nothing else: a message could quote a solution. */
function hostFor(own: Map<string, SourceFile>, support: string[]): TypeScript.CompilerHost {
  const isLibrary = (name: string): boolean =>
    name.endsWith(".d.ts") && LIBRARIES.some((folder) => resolve(name).startsWith(folder + sep));
  const isOnDisk = (name: string): boolean =>
    (isLibrary(name) || support.includes(resolve(name))) && existsSync(name);
  const readFile = (name: string): string | undefined =>
    own.get(resolve(name))?.text ?? (isOnDisk(name) ? readFileSync(name, "utf8") : undefined);
  return {
    ...ts.createCompilerHost(OPTIONS),
    directoryExists: undefined,
    realpath: undefined,
    fileExists: (name) => own.has(resolve(name)) || isOnDisk(name),
    readFile,
    getSourceFile(name, version) {
      if (declarations.has(name)) return declarations.get(name);
      const text = readFile(name);
      if (text === undefined) return undefined;
      if (!isLibrary(name)) return ts.createSourceFile(name, text, version);
      // Most of a library is documentation, which this TypeScript would parse too.
      const bare = text.replaceAll(/^[ \t]*\/\*\*[^]*?\*\//gm, "");
      return declarations.set(name, ts.createSourceFile(name, bare, version)).get(name);
    },
  };
}

parentPort!.on("message", (job: TypeJob) => parentPort!.postMessage(errorsIn(job), []));
