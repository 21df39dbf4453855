// The lines of the functions that ran, as one listing.
import { clipped } from "../../drawing/text.js";
import type { Recording } from "../recording.js";

export interface Line {
  /** A cell's name is left out, since it changes each time that the cell runs. */
  file?: string;
  /** Is the line before it in the listing from somewhere else? */
  isAfterGap?: true;
  number: number;
  /** Without the indentation that all the lines from its source have. */
  text: string;
}

/** A line of data could fill the whole panel. */
const LONGEST_LINE = 300;

/** `placeOf` gives the index of a step's line in the listing. */
export function listingOf({ sources, functions, steps }: Recording): {
  lines: Line[];
  placeOf(step: { source: number; line: number }): number;
} {
  const wanted = sources.map(() => new Set<number>());
  for (const { source, line } of steps) wanted[source].add(line);
  for (const { source, firstLine, lastLine } of functions) {
    if (!wanted[source].has(firstLine)) continue;
    for (let line = firstLine; line <= lastLine; line++) wanted[source].add(line);
  }
  const lines: Line[] = [];
  const places = sources.map(({ name, text }, source) => {
    const all = text.split(/\r\n|[\n\r\u2028\u2029]/);
    const file = /^In\[\d+\]$/.test(name) ? undefined : name;
    const numbers = [...wanted[source]].toSorted((a, b) => a - b);
    const texts = numbers.map((n) => (all[n - 1] ?? "").replaceAll("\t", "  ").trimEnd());
    const indent = texts.reduce(
      (least, line) => (line ? Math.min(least, line.search(/\S/)) : least),
      Infinity,
    );
    return new Map(
      numbers.map((number, i) => {
        const isAfterGap = (lines.length > 0 && numbers[i - 1] !== number - 1) || undefined;
        const line = {
          file,
          isAfterGap,
          number,
          text: clipped(texts[i].slice(indent), LONGEST_LINE),
        };
        return [number, lines.push(line) - 1];
      }),
    );
  });
  return { lines, placeOf: ({ source, line }) => places[source].get(line)! };
}
