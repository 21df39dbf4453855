// Loads the parts of tslab that the kernel builds on. tslab takes no compiler options, so it is
// handed a copy of its TypeScript with three functions wrapped.
import { createRequire, isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import type TypeScript from "@tslab/typescript-for-tslab";
import { PACKAGE_NAME, packageRoot } from "../course/package-root.js";
import { loadWithCodeCache } from "./code-cache.js";
import { withoutWatchers } from "./file-watch.js";

const require = createRequire(createRequire(import.meta.url).resolve("tslab"));
const typescript = loadWithCodeCache(require.resolve("@tslab/typescript-for-tslab"));

export const ts: typeof TypeScript = typescript.exports;

export function parse(source: string): TypeScript.SourceFile {
  return ts.createSourceFile("cell.ts", source, ts.ScriptTarget.Latest);
}

const CELL_OPTIONS: TypeScript.CompilerOptions = {
  strict: true,
  noImplicitUseStrict: false,
  useUnknownInCatchVariables: false,
  lib: ["lib.es2023.d.ts"],
  disableTopLevelAwait: false,
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
  checkJs: false,
  paths: { [PACKAGE_NAME]: [join(packageRoot, "dist", "index.d.ts")] },
  // The Node types that tslab brings are the ones written for its version of TypeScript.
  typeRoots: [dirname(dirname(require.resolve("@types/node/package.json")))],
  types: ["node"],
  // tslab checks each cell and carries its declarations forward; the JavaScript is made elsewhere.
  emitDeclarationOnly: true,
};

/** A cell may leave out type annotations, and may import a file from above its own folder. */
function isAllowedInCell({ code }: TypeScript.Diagnostic): boolean {
  const isImplicitAny = code === 2683 || (code >= 7005 && code <= 7057);
  const isOutsideRootDir = code === 6059;
  return isImplicitAny || isOutsideRootDir;
}

function ignore(): void {}

/** Looks at the cell alone, and records its names even where their types have no spelling. */
function createBuilder(...args: Parameters<TypeScript.CreateProgram<never>>): object {
  const builder: TypeScript.BuilderProgram = Reflect.apply(ts.createAbstractBuilder, ts, args);
  const program = builder.getProgram();
  // tslab lists a cell's names before it checks the cell. Binding finds them; a checker costs more.
  const bind = Reflect.get(ts, "bindSourceFile");
  for (const file of program.getSourceFiles()) bind(file, program.getCompilerOptions());
  const forceDeclarations = true;
  return Object.assign(builder, {
    getAllDependencies: (cell: TypeScript.SourceFile): string[] => [cell.fileName],
    emit: (...five: unknown[]): unknown =>
      Reflect.apply(program.emit, program, [...five, forceDeclarations]),
  });
}

function createWatchCompilerHost(
  files: string[],
  stockOptions: TypeScript.CompilerOptions,
  system: TypeScript.System,
): object {
  const options = { ...stockOptions, ...CELL_OPTIONS };
  const host: TypeScript.WatchCompilerHost<never> = Reflect.apply(ts.createWatchCompilerHost, ts, [
    [...files, join(packageRoot, "types", "array-methods.d.ts")],
    options,
    withoutWatchers(system),
    createBuilder,
    ignore,
    ignore,
  ]);
  // An import that was not found is looked for again, since the learner may have made the file.
  host.hasInvalidatedResolutions = (path) => !path.endsWith(".d.ts");
  const cache = ts.createModuleResolutionCache(process.cwd(), (path) => path, options);
  host.resolveModuleNameLiterals = (names, from) =>
    names.map(({ text }) => {
      // Node's types declare its modules by name. Searching the disk for them slows the start.
      if (isBuiltin(text)) return { resolvedModule: undefined };
      const cached = from.endsWith(".d.ts") && !from.endsWith("__prev__.d.ts") ? cache : undefined;
      return ts.resolveModuleName(text, from, options, system, cached);
    });
  return host;
}

const wrapped = {
  createWatchCompilerHost,

  getPreEmitDiagnosticsOfFiles: (
    program: TypeScript.Program,
    [cell]: TypeScript.SourceFile[],
  ): TypeScript.Diagnostic[] => {
    const syntax = program.getSyntacticDiagnostics(cell);
    const found = syntax.length > 0 ? syntax : program.getSemanticDiagnostics(cell);
    return found
      .filter((diagnostic) => !isAllowedInCell(diagnostic))
      .map((diagnostic) => ({
        ...diagnostic,
        messageText: ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n"),
      }));
  },

  transpileModule: (): TypeScript.TranspileOutput => ({ outputText: "" }),
};
typescript.exports = { ...ts, ...wrapped, __esModule: true };

export const converter: typeof import("tslab/dist/converter.js") = require("./converter.js");
export const jupyter: typeof import("tslab/dist/jupyter.js") = require("./jupyter.js");
