// ES2025 lets a regular expression have modifiers, (?i:a), and use a group's name twice. Older Nodes
// know neither, so such a literal is rewritten, on every Node.
import { createRequire } from "node:module";
import type rewritePattern from "regexpu-core";

/** Rewriting is slow, and takes place in the judge's own process. */
const MAX_CHARACTERS = 1000;

/** One for each answer. */
export class RegExpLiterals {
  private characters = 0;

  /** Undefined if the literal can stay. `helper` is the name of inside/regexps.ts's function. */
  rewritten(
    { pattern, flags }: { pattern: string; flags: string },
    helper: string,
  ): string | undefined {
    const names = pattern.match(/\(\?<[^=!>]{1,100}>/g) ?? [];
    if (!/\(\?[ims-]+:/.test(pattern) && new Set(names).size === names.length) return undefined;
    this.characters += pattern.length;
    if (this.characters > MAX_CHARACTERS) {
      throw new Error(
        `Regular expressions with modifiers or repeated names may have only ${MAX_CHARACTERS.toLocaleString("en")} characters in all.`,
      );
    }
    // Its tables take long to load.
    const rewrite: typeof rewritePattern = createRequire(import.meta.url)("regexpu-core");
    const groups: [string, number][] = [];
    let newFlags = flags;
    const plain = rewrite(pattern, flags, {
      modifiers: "transform",
      namedGroups: "transform",
      onNamedGroup: (name, index) => groups.push([name, index]),
      onNewFlags: (given) => (newFlags = given),
    });
    return ` ${helper}(...${JSON.stringify([plain, newFlags, groups])})`;
  }
}
