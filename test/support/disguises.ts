// What students do to hide a copy. TypeScript's own parser makes the edits.
import ts from "typescript";

const compilerOptions = { target: ts.ScriptTarget.ESNext, module: ts.ModuleKind.ESNext };

/** Replaces each node for which `replacement` gives a text around the node's own, inside out. */
function edited(source: string, replacement: (node: ts.Node, text: string) => string | undefined) {
  const file = ts.createSourceFile("answer.ts", source, ts.ScriptTarget.Latest, true);
  function textOf(node: ts.Node): string {
    let [text, at] = ["", node.getStart()];
    node.forEachChild((child) => {
      text += source.slice(at, child.getStart()) + textOf(child);
      at = child.end;
    });
    text += source.slice(at, node.end);
    return replacement(node, text) ?? text;
  }
  return textOf(file);
}

export const withoutTypes = (source: string) =>
  ts.transpileModule(source, { compilerOptions }).outputText;

export const withBraces = (source: string) =>
  edited(source, (node, text) => {
    const { parent } = node;
    if (/^[=!]==$/.test(text)) return text.slice(0, 2);
    if (!parent || ts.isBlock(node)) return undefined;
    if (ts.isArrowFunction(parent) && node === parent.body) return `{ return ${text}; }`;
    const isBody = ts.isIfStatement(parent) || ts.isIterationStatement(parent, false);
    return isBody && ts.isStatement(node) ? `{\n${text}\n}` : undefined;
  });

export const renamed = (source: string) =>
  `// All my own work\nconst spare = [1, 2, 3];\n${source}`
    .replaceAll(/\b(best|known|position|found|node|row|sorted)\b/g, "my_$1")
    .replaceAll("const ", "let ");

/** A line that prints, before every fifth one. */
export function padded(source: string) {
  let count = 0;
  return edited(source, (node, text) =>
    node.parent && ts.isBlock(node.parent) && ++count % 5 === 0
      ? `console.log("here");\n${text}`
      : undefined,
  );
}

/** The attempt has the same exports, and is longer than most answers. */
export const under = (attempt: string) => (source: string) =>
  `${attempt.replaceAll(/^export /gm, "")}\n\n${source}`;
