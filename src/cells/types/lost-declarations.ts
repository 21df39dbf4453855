// tslab carries each cell's declarations on to the next, but forgets two kinds: a namespace from an
// earlier cell, and a `var` inside a loop or block.
import { parse } from "./syntax.js";
import ts from "./typescript.cjs";

/** The declarations that `after`, made from `before` and the cell's `source`, should also hold. */
export function lostDeclarations(before: string, source: string, after: string): string {
  if (!before.includes("namespace ") && !/\bvar\b/.test(source)) return "";
  const kept = new Set(namesDeclaredIn(parse(after)));
  const earlier = parse(before);
  const namespaces = earlier.statements
    .filter((node) => ts.isModuleDeclaration(node) && !kept.has(node.name.text))
    .map((node) => node.getText(earlier));
  const vars = [...new Set(varsIn(parse(source)))]
    .filter((name) => !kept.has(name))
    .map((name) => `declare var ${name}: any;`);
  return ["", ...namespaces, ...vars].join("\n");
}

function namesDeclaredIn(file: ts.SourceFile): string[] {
  return file.statements.flatMap((node) => {
    const declarations = ts.isVariableStatement(node) ? node.declarationList.declarations : [node];
    return declarations.flatMap((declaration) => Reflect.get(declaration, "name")?.text ?? []);
  });
}

function varsIn(node: ts.Node): string[] {
  if (ts.isFunctionLike(node) || ts.isClassLike(node) || ts.isModuleDeclaration(node)) return [];
  if (ts.isVariableDeclarationList(node) && !(node.flags & ts.NodeFlags.BlockScoped)) {
    return node.declarations.flatMap(({ name }) => namesBoundBy(name));
  }
  const names: string[] = [];
  ts.forEachChild(node, (child) => void names.push(...varsIn(child)));
  return names;
}

function namesBoundBy(pattern: ts.BindingName): string[] {
  if (ts.isIdentifier(pattern)) return [pattern.text];
  return [...pattern.elements].flatMap((element) =>
    ts.isBindingElement(element) ? namesBoundBy(element.name) : [],
  );
}
