// Type-checks each cell against the cells before it, and answers Tab and Shift-Tab.
import type TypeScript from "@tslab/typescript-for-tslab";
import type { CompletionInfo, Diagnostic } from "tslab/dist/converter.js";
import { reportChangedFiles } from "./file-watch.js";
import { lostDeclarations } from "./lost-declarations.js";
import type { CellError, CompiledCell } from "./messages.js";
import { cellError, excerpt, heading } from "./traceback.js";
import { converter, parse, ts } from "./tslab.js";

const MAX_ERRORS_SHOWN = 5;

/** Punctuation that Unicode does not count as a wide form of the key that types it. */
const LOOKALIKES: Record<string, string> = {
  "“": '"',
  "”": '"',
  "‘": "'",
  "’": "'",
  "【": "[",
  "】": "]",
  "《": "<",
  "》": ">",
  "。": ".",
};

export class Compiler {
  private checker = converter.createConverter();
  private declarations = "";

  compile(name: string, source: string): CompiledCell | CellError {
    try {
      return this.checkAndTranslate(name, source);
    } catch (error) {
      // Code nested thousands deep overflows the compiler's stack, and leaves it unusable.
      this.checker = converter.createConverter();
      return cellError("CompilerError", `This cell could not be compiled: ${error}`);
    }
  }

  private checkAndTranslate(name: string, source: string): CompiledCell | CellError {
    reportChangedFiles();
    const text = asStatements(source);
    const { diagnostics, declOutput = "" } = this.checker.convert(this.declarations, text);
    if (diagnostics.length > 0) return compileError(name, source, diagnostics);
    // The names count as declared even if the cell goes on to fail: some may have their values.
    this.declarations = declOutput + lostDeclarations(this.declarations, text, declOutput);
    return { name, source, ...removeTypes(text) };
  }

  forget(): void {
    this.declarations = "";
  }

  complete(source: string, position: number): CompletionInfo {
    reportChangedFiles();
    return this.checker.complete(this.declarations, source, position);
  }

  /** Describes the name at the cursor or, failing that, the function whose arguments it is in. */
  inspect(source: string, position: number): TypeScript.QuickInfo | undefined {
    reportChangedFiles();
    const at = (place: number): TypeScript.QuickInfo | undefined =>
      this.checker.inspect(this.declarations, source, place);
    const callee = enclosingCall(parse(source), position)?.expression;
    return at(position) ?? (callee && at(callee.end));
  }

  close(): void {
    this.checker.close();
  }
}

function enclosingCall(
  node: TypeScript.Node,
  position: number,
): TypeScript.CallExpression | TypeScript.NewExpression | undefined {
  if (position < node.pos || position > node.end) return undefined;
  const inner = ts.forEachChild(node, (child) => enclosingCall(child, position));
  return inner ?? (ts.isCallExpression(node) || ts.isNewExpression(node) ? node : undefined);
}

/** Reads a cell such as `{ a, b }` as an object, and blanks out the `export` of pasted code. */
export function asStatements(source: string): string {
  if (/^\s*\{[^]*\}\s*$/.test(source)) {
    const bracketed = `(${source})`;
    if (Reflect.get(parse(bracketed), "parseDiagnostics").length === 0) return bracketed;
  }
  if (!source.includes("export")) return source;
  const file = parse(source);
  const unwanted = file.statements.flatMap((statement): readonly TypeScript.Node[] => {
    if (ts.isExportDeclaration(statement)) return [statement];
    const modifiers = ts.canHaveModifiers(statement) ? (ts.getModifiers(statement) ?? []) : [];
    const { ExportKeyword, DefaultKeyword } = ts.SyntaxKind;
    return modifiers.filter(({ kind }) => kind === ExportKeyword || kind === DefaultKeyword);
  });
  return unwanted.reduce((text, node) => {
    const start = node.getStart(file);
    const blank = text.slice(start, node.end).replaceAll(/./g, " ");
    return text.slice(0, start) + blank + text.slice(node.end);
  }, source);
}

function removeTypes(source: string): Omit<CompiledCell, "name" | "source"> {
  const enums: string[] = [];
  const noteEnums: TypeScript.TransformerFactory<TypeScript.SourceFile> = () => (file) => {
    for (const node of file.statements) {
      if (ts.isEnumDeclaration(node) || ts.isModuleDeclaration(node)) enums.push(node.name.text);
    }
    return file;
  };
  const { outputText, sourceMapText } = ts.transpileModule(`${source}\n;export {};`, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      // An import that this cell does not use may be meant for a later one.
      verbatimModuleSyntax: true,
      sourceMap: true,
    },
    transformers: { before: [noteEnums] },
  });
  return { javascript: outputText, sourceMap: sourceMapText!, enums };
}

function compileError(name: string, source: string, diagnostics: Diagnostic[]): CellError {
  // TypeScript numbers its complaints about syntax from 1000, and those about types from 2000.
  const ename = diagnostics[0].code < 2000 ? "SyntaxError" : "TypeError";
  const lines = source.trimEnd().split("\n");
  // Code that stops short is reported past its end, in the text that tslab appends.
  const firstPastEnd = diagnostics.findIndex(({ start }) => start.line >= lines.length);
  const relevant = firstPastEnd < 0 ? diagnostics : diagnostics.slice(0, firstPastEnd + 1);
  const traceback = relevant.slice(0, MAX_ERRORS_SHOWN).flatMap(({ messageText, start, end }) => {
    const line = Math.min(start.line, lines.length - 1);
    const column = start.line === line ? start.character : lines[line].length;
    return [
      heading(ename, messageText + plainKeyAdvice(lines[line].charAt(column))),
      excerpt(name, source, { line, column, length: end.offset - start.offset }),
    ];
  });
  const unshown = relevant.length - MAX_ERRORS_SHOWN;
  if (unshown > 0) traceback.push(`… and ${unshown} more.`);
  traceback.push("The cell was not run.");
  return { ename, evalue: diagnostics[0].messageText, traceback };
}

/** A Chinese input method types punctuation that looks almost like the right one. */
function plainKeyAdvice(character: string): string {
  const plain = LOOKALIKES[character] ?? character.normalize("NFKC");
  if (plain === character || !/^[^\w\s\P{ASCII}]$/u.test(plain)) return "";
  return ` Type the plain ${plain} in place of ${character}`;
}
