// TypeScript to JavaScript in a browser. Sucrase is small and quick, and keeps each line in its place.
import { transform } from "sucrase";
import { codeTokens } from "../../../course/code/tokens.js";
import type { SourceFile } from "../../../judge/answer-files.js";
import type { Translation } from "../../../judge/sandbox/host.js";
import { syntaxFailure } from "../../../judge/sandbox/script/syntax-failure.js";

/** Sucrase would drop these, or leave them as they are. Node's translator knows them. */
const BEYOND_SUCRASE: Record<string, RegExp> = {
  "a namespace": /(?<!declare )\bnamespace [\w$]+ [{.]/,
  "a `using` declaration": /\busing [\w$]+ [=:] /,
  "a decorator": /@ [\w$]+ /,
};

export async function translate(file: SourceFile): Promise<Translation> {
  const javascript = withoutTypes(file);
  const code = Array.from(codeTokens(file.text), ({ type, value }) =>
    /^(IdentifierName|Punctuator|Invalid)$/.test(type) ? value : "…",
  ).join(" ");
  for (const [what, form] of Object.entries(BEYOND_SUCRASE)) {
    if (!form.test(code)) continue;
    throw new Error(`It has ${what}, which a browser's check cannot run. Write it without one.`);
  }
  return { javascript, lineAt: (line) => line };
}

function withoutTypes(file: SourceFile): string {
  try {
    return transform(file.text, { transforms: ["typescript"], disableESTransforms: true }).code;
  } catch (error) {
    const { message, loc, pos } = error as Error & { loc?: { line: number }; pos: number };
    if (!loc) throw error;
    throw syntaxFailure(file, loc.line, message, pos >= file.text.trimEnd().length);
  }
}
