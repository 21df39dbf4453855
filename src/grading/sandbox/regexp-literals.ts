// ES2025 lets a regular expression have modifiers, (?i:a), and use a group's name twice. Older Nodes
// know neither, so such a literal is rewritten, on every Node.
import { createRequire } from "node:module";
import type rewritePattern from "regexpu-core";

/** Undefined if the literal can stay. `helper` is the name of inside/regexps.ts's function. */
export function rewrittenRegExp(
  pattern: string,
  flags: string,
  helper: string,
): string | undefined {
  const names = pattern.match(/\(\?<[^=!>]+>/g) ?? [];
  if (!/\(\?[ims-]+:/.test(pattern) && new Set(names).size === names.length) return undefined;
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
