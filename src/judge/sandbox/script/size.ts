// Nobody has vouched for an answer, so it must not exhaust the stack of whatever reads it.
import { codeTokens } from "../../../course/code/tokens.js";

const MAX_TOKENS = 100_000;
const MAX_NESTING = 200;

export function checkSize(source: string): void {
  let [count, depth] = [0, 0];
  for (const { value } of codeTokens(source)) {
    if (/^[([{]$/.test(value)) depth++;
    if (/^[)\]}]$/.test(value)) depth = Math.max(depth - 1, 0);
    if (depth > MAX_NESTING) throw new Error(`Brackets may be nested only ${MAX_NESTING} deep.`);
    if (++count > MAX_TOKENS) {
      throw new Error(`An answer may have only ${MAX_TOKENS.toLocaleString("en")} tokens.`);
    }
  }
}
