// The thread that type-checks answers, with the TypeScript that checks cells.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { parentPort } from "node:worker_threads";
import ts from "../../../cells/types/typescript.cjs";
import { packageRoot } from "../../../course/package-root.js";
import { PACKAGE_NAME } from "../../../course/package-name.js";
import { lineOf, type SourceFile } from "../../answer-files.js";
import { ANSWER_OPTIONS, isWarning } from "../../answer-types.js";
import type { TypeWarning } from "../../results/verdict.js";

export interface TypeJob {
  /** Where the answer's own file would lie, and its files. */
  path: string;
  files: SourceFile[];
  /** The course's files from which it may take types. */
  support: string[];
}

const OPTIONS: ts.CompilerOptions = {
  ...ANSWER_OPTIONS,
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
const declarations = new Map<string, ts.SourceFile>();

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
      .filter(({ code }) => isWarning(code))
      .map(({ messageText, start = 0 }) => {
        const line = file.text.slice(0, start).split("\n").length;
        const message = ts.flattenDiagnosticMessageText(messageText, "\n").slice(0, 600);
        return { message, where: lineOf(file, line) };
      }),
  );
}

/** It can read the answer, and declarations, and nothing else: a message could quote a solution. */
function hostFor(own: Map<string, SourceFile>, support: string[]): ts.CompilerHost {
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
