import type { PlainRegExp } from "../host.js";

/** A regular expression whose groups have lost their names, and get them back in each match. */
export function withGroupNames(...[pattern, flags, names]: PlainRegExp): RegExp {
  // `matchAll` and `split` work on a copy, which they make with the same class.
  class Named extends RegExp {
    override exec(text: string): RegExpExecArray | null {
      const match = super.exec(text);
      if (match) match.groups = byName(match);
      if (match?.indices) match.indices.groups = byName(match.indices);
      return match;
    }
  }
  function byName<Part>(parts: readonly (Part | undefined)[]): Record<string, Part> {
    const groups = Object.create(null);
    for (const [name, index] of names) groups[name] ??= parts[index];
    return groups;
  }
  return names.length > 0 ? new Named(pattern, flags) : new RegExp(pattern, flags);
}
