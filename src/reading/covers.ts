// Reads an exact-cover puzzle in the layout of Knuth's DLX programs: a line of items, with any
// secondary ones after a "|", and then a line for each option.
//
//   a b c | x
//   a b x
//   c
import type { ExactCover } from "../puzzles/exact-cover/cover.js";
import { InputError, quoted } from "../puzzles/input.js";
import { linesOf } from "./lines.js";

export function readCover(text: string): ExactCover<string> {
  const [heading, ...rows] = linesOf(text)
    .map(({ text: content, line }) => ({ names: namesIn(content), line }))
    // In Knuth's files a line that begins with a bar is a comment.
    .filter(({ names }) => names.length > 0 && names[0] !== "|");
  if (!heading) throw new InputError("There are no items in the input");
  // Two names that differ only in a letter that was lost would be taken for one.
  const spoilt = [heading, ...rows].find(({ names }) => names.join("").includes("\uFFFD"));
  if (spoilt) throw new InputError("a name is not in UTF-8; save the file as UTF-8", spoilt.line);
  const bar = heading.names.indexOf("|");
  const items: string[] = bar < 0 ? heading.names : heading.names.slice(0, bar);
  const secondary = heading.names.slice(items.length + 1);
  if (secondary.includes("|")) throw new InputError('the items have a second "|"', heading.line);
  const [primary, known] = [new Set(items), new Set([...items, ...secondary])];
  for (const { names, line } of [heading, ...rows]) {
    if (new Set(names).size === names.length) continue;
    const sorted = names.toSorted();
    const repeated = sorted.find((name, i) => name === sorted[i + 1])!;
    throw new InputError(`${quoted(repeated)} is named twice`, line);
  }
  for (const { names, line } of rows) {
    const stranger = names.find((name) => !known.has(name));
    if (stranger !== undefined) {
      const cause = `${quoted(stranger)} is not among the items on line ${heading.line}`;
      throw new InputError(`${cause}. If that line is a title, begin it with #`, line);
    }
    if (!names.some((name) => primary.has(name))) {
      throw new InputError(`[${names.join(", ")}] has no item that must be covered`, line);
    }
  }
  return { items, secondary, options: rows.map(({ names }) => names) };
}

function namesIn(line: string): string[] {
  return line.match(/\||[^\s,;|"]+/g) ?? [];
}
