// What a file offers, read from its tokens so that a syntax error does not hide it.
import { codeTokens } from "./tokens.js";

const EXPORTS = [
  /\bexport (?:default )?(?:async )?(?:function(?: \*)?|const|let|var|class) ([\w$]+)/g,
  /\b(?:export default|export =|module \. exports =) (?!function|async|class)([\w$]+)(?![\w$]| [(.=])/g,
  /\bexports \. ([\w$]+) = /g,
];
const EXPORT_LISTS = /\b(?:export(?: default| =)?|module \. exports =) \{([^{}]*)\}/g;
const DECLARATIONS = /\b(?:function(?: \*)?|const|let|var) ([\w$]+)/g;

function wordsOf(source: string): string[] {
  return Array.from(codeTokens(source), ({ type, value }) =>
    type === "IdentifierName" || type === "Punctuator" ? value : "…",
  );
}

export function exportedNames(source: string): Set<string> {
  const code = wordsOf(source).join(" ");
  const declared = EXPORTS.flatMap((form) => Array.from(code.matchAll(form), ([, name]) => name));
  const listed = [...code.matchAll(EXPORT_LISTS)]
    .flatMap(([, list]) => list.split(","))
    .map((item) =>
      item
        .split(":")[0]
        .replace(/ as default ?$/, "")
        .trim()
        .split(" ")
        .at(-1)!,
    );
  return new Set([...declared, ...listed]);
}

/** The names at the top level, whether they are exported or not. */
export function declaredNames(source: string): Set<string> {
  let depth = 0;
  const outside = wordsOf(source).filter((word) => {
    depth += Number(word === "{") - Number(word === "}");
    return depth <= 0;
  });
  return new Set(Array.from(outside.join(" ").matchAll(DECLARATIONS), ([, name]) => name));
}

/** Such an export may hold the answer without naming it. */
export function hasNamelessExport(source: string): boolean {
  return /\b(export (default|\*|=)|module \. exports =) /.test(wordsOf(source).join(" "));
}
