// What a file exports, read from its tokens so that a syntax error does not hide it.
import { codeTokens } from "../tokens.js";

const EXPORTS = [
  /\bexport (?:async )?(?:function(?: \*)?|const|let|var|class) ([\w$]+)/g,
  /\bexports \. ([\w$]+) = /g,
];
const EXPORT_LISTS = /\b(?:export|module \. exports =) \{([^{}]*)\}/g;

export function exportedNames(source: string): Set<string> {
  const words = Array.from(codeTokens(source), ({ type, value }) =>
    type === "IdentifierName" || type === "Punctuator" ? value : "…",
  );
  const code = words.join(" ");
  const declared = EXPORTS.flatMap((form) => Array.from(code.matchAll(form), ([, name]) => name));
  const listed = [...code.matchAll(EXPORT_LISTS)]
    .flatMap(([, list]) => list.split(","))
    .map((item) => item.split(":")[0].trim().split(" ").at(-1)!);
  return new Set([...declared, ...listed]);
}
