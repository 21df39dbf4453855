// ES2025 lets a regular expression have modifiers, (?i:a), and use a group's name twice. The host
// rewrites such a literal.
import type { Host } from "../host.js";

/** Rewriting is slow, and takes place where the judge itself runs. */
const MAX_CHARACTERS = 1000;

/** Gives the arguments for inside/regexps.ts, as code; or nothing, if the literal can stay. */
export type RewriteRegExp = (literal: { pattern: string; flags: string }) => string | undefined;

/** One for each answer. */
export function regExpRewriter(host: Host): RewriteRegExp {
  let characters = 0;
  return ({ pattern, flags }) => {
    const names = pattern.match(/\(\?<[^=!>]{1,100}>/g) ?? [];
    if (!/\(\?[ims-]+:/.test(pattern) && new Set(names).size === names.length) return undefined;
    characters += pattern.length;
    if (characters > MAX_CHARACTERS) {
      throw new Error(
        `Regular expressions with modifiers or repeated names may have only ${MAX_CHARACTERS.toLocaleString("en")} characters in all.`,
      );
    }
    return `...${JSON.stringify(host.plainRegExp(pattern, flags))}`;
  };
}
