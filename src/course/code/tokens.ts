// Source text as tokens. This works on code that does not compile, too.
import jsTokens, { type Token } from "js-tokens";

export interface CodeToken {
  type: Token["type"];
  value: string;
  /** From 1. */
  line: number;
  /** The offset just after it. */
  end: number;
}

const NOT_CODE = /Comment$|^WhiteSpace$|^LineTerminatorSequence$/;

/** Without comments and spacing. */
export function* codeTokens(source: string): Generator<CodeToken> {
  let [line, end] = [1, 0];
  for (const { type, value } of jsTokens(source)) {
    end += value.length;
    if (!NOT_CODE.test(type)) yield { type, value, line, end };
    for (let at = value.indexOf("\n"); at >= 0; at = value.indexOf("\n", at + 1)) line++;
  }
}

/** Two files have the same bare code if they differ in comments and spacing alone. */
export function bareCode(source: string): string {
  return Array.from(codeTokens(source), ({ value }) => value).join(" ");
}
