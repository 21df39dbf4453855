// Removes a cell's types. It needs nothing from the cells before.
import type { Translation } from "../compiled-cell.js";
import { asStatements, parse } from "./syntax.js";
import ts from "./typescript.cjs";

export function translate(source: string): Translation {
  const text = asStatements(source);
  const { outputText, sourceMapText } = ts.transpileModule(`${text}\n;export {};`, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      // An import that this cell does not use may be meant for a later one.
      verbatimModuleSyntax: true,
      sourceMap: true,
    },
  });
  const enums = parse(text).statements.flatMap((node) =>
    ts.isEnumDeclaration(node) || ts.isModuleDeclaration(node) ? node.name.text : [],
  );
  return { javascript: outputText, sourceMap: sourceMapText!, enums };
}
