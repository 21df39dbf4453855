// Reads an exact-cover puzzle in the layout of Knuth's DLX programs: a line of items, with any
// secondary ones after a "|", and then a line for each option.
//
//   a b c | x
//   a b x
//   c
import type { ExactCover } from "../exact-cover/cover.js";
import { InputError, linesOf, quoted } from "./lines.js";

export function readCover(text: string): ExactCover<string> {
  const [heading, ...rows] = linesOf(text)
    .map(({ text: content, line }) => ({ names: namesIn(content), line }))
    // In Knuth's files a line that begins with a bar is a comment.
    .filter(({ names }) => names.length > 0 && names[0] !== "|");
  if (!heading) throw new InputError("There are no items in the input");
  const bar = heading.names.indexOf("|");
  const items: string[] = bar < 0 ? heading.names : heading.names.slice(0, bar);
  const secondary = heading.names.slice(items.length + 1);
  if (secondary.includes("|")) throw new InputError('the items have a second "|"', heading.line);
  const known = new Set([...items, ...secondary]);
  for (const { names, line } of rows) {
    const stranger = names.find((name) => !known.has(name));
    if (stranger === undefined) continue;
    const cause = `${quoted(stranger)} is not among the items on line ${heading.line}`;
    throw new InputError(`${cause}. If that line is a title, begin it with #`, line);
  }
  return { items, secondary, options: rows.map(({ names }) => names) };
}

function namesIn(line: string): string[] {
  return line.match(/\||[^\s,;|"]+/g) ?? [];
}
