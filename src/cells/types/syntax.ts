// How a cell's text is read as TypeScript.
import ts from "./typescript.cjs";

export function parse(source: string): ts.SourceFile {
  return ts.createSourceFile("cell.ts", source, ts.ScriptTarget.Latest);
}

export function syntaxErrorsIn(source: string): ts.DiagnosticWithLocation[] {
  return Reflect.get(parse(source), "parseDiagnostics");
}

/** Reads a cell such as `{ a, b }` as an object, and blanks out the `export` of pasted code. */
export function asStatements(source: string): string {
  const bracketed = `(${source})`;
  if (/^\s*\{[^]*\}\s*$/.test(source) && syntaxErrorsIn(bracketed).length === 0) return bracketed;
  const file = parse(source);
  const unwanted = file.statements.flatMap((statement): readonly ts.Node[] => {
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

export function enclosingCall(
  node: ts.Node,
  position: number,
): ts.CallExpression | ts.NewExpression | undefined {
  if (position < node.pos || position > node.end) return undefined;
  const inner = ts.forEachChild(node, (child) => enclosingCall(child, position));
  return inner ?? (ts.isCallExpression(node) || ts.isNewExpression(node) ? node : undefined);
}
