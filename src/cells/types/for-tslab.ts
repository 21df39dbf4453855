// tslab's converter takes no compiler options and no host. So it is loaded with a copy of its
// TypeScript in which a few functions are replaced.
import { isMissingAnnotation, STRICTNESS } from "./rules.js";
import ts from "./typescript.cjs";

/** Where the types that a cell can use are found. */
export interface TypeScriptHost {
  system: ts.System;
  /** The course's package, which has `dist/index.d.ts` and `types/`. */
  course: { name: string; folder: string };
  /** The `@types` folder that has Node's types, as written for this version of TypeScript. */
  typeRoot: string;
}

const OUTSIDE_ROOT_DIR = 6059;

export function typeScriptForTslab(host: TypeScriptHost): object {
  return {
    ...ts,
    __esModule: true,
    sys: host.system,
    createWatchCompilerHost: (files: string[], stock: ts.CompilerOptions, system: ts.System) =>
      compilerHost(host, files, { ...stock, ...cellOptions(host) }, system),
    getPreEmitDiagnosticsOfFiles: diagnosticsOf,
    // tslab checks each cell and carries its declarations forward; translate.ts makes the JavaScript.
    transpileModule: (): ts.TranspileOutput => ({ outputText: "" }),
  };
}

function cellOptions({ course, typeRoot }: TypeScriptHost): ts.CompilerOptions {
  return {
    ...STRICTNESS,
    noImplicitUseStrict: false,
    disableTopLevelAwait: false,
    checkJs: false,
    paths: { [course.name]: [`${course.folder}/dist/index.d.ts`] },
    typeRoots: [typeRoot],
    types: ["node"],
    emitDeclarationOnly: true,
  };
}

function compilerHost(
  { course }: TypeScriptHost,
  files: string[],
  options: ts.CompilerOptions,
  system: ts.System,
): object {
  const roots = [...files, `${course.folder}/types/array-methods.d.ts`];
  const host = ts.createWatchCompilerHost(roots, options, system, createBuilder, ignore, ignore);
  // An import that was not found is looked for again, since the learner may have made the file.
  host.hasInvalidatedResolutions = (path) => !path.endsWith(".d.ts");
  const cache = ts.createModuleResolutionCache(system.getCurrentDirectory(), String, options);
  host.resolveModuleNameLiterals = (names, from) =>
    names.map(({ text }) => {
      const cached = from.endsWith(".d.ts") && !from.endsWith("__prev__.d.ts") ? cache : undefined;
      return ts.resolveModuleName(text, from, options, system, cached);
    });
  return host;
}

function ignore(): void {}

/** Looks at the cell alone, and records its names even where their types have no spelling. */
function createBuilder(
  ...args: Parameters<ts.CreateProgram<ts.BuilderProgram>>
): ts.BuilderProgram {
  const builder = ts.createAbstractBuilder(...args);
  const program = builder.getProgram();
  // tslab lists a cell's names before it checks the cell. Binding finds them; a checker costs more.
  const bind = Reflect.get(ts, "bindSourceFile");
  for (const file of program.getSourceFiles()) bind(file, program.getCompilerOptions());
  const forceDeclarations = true;
  return Object.assign(builder, {
    getAllDependencies: (cell: ts.SourceFile): string[] => [cell.fileName],
    emit: (...five: unknown[]): unknown =>
      Reflect.apply(program.emit, program, [...five, forceDeclarations]),
  });
}

/** A cell may leave out type annotations, and may import a file from above its own folder. */
function diagnosticsOf(program: ts.Program, [cell]: ts.SourceFile[]): ts.Diagnostic[] {
  const syntax = program.getSyntacticDiagnostics(cell);
  const found = syntax.length > 0 ? syntax : program.getSemanticDiagnostics(cell);
  return found
    .filter(({ code }) => !isMissingAnnotation(code) && code !== OUTSIDE_ROOT_DIR)
    .map((diagnostic) => ({
      ...diagnostic,
      messageText: ts.flattenDiagnosticMessageText(diagnostic.messageText, "\n"),
    }));
}
