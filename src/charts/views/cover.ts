import { liveOptions, sumOf, type ExactCover } from "../../puzzles/index.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../drawing/shapes.js";
import { textWidth } from "../drawing/text.js";
import { colourOfChoice } from "./parts.js";

const ROW = 13;
const HEADING = 18;
const GAP = 12;
const MOST_LINES = 60;

/**
 * A small puzzle's matrix: a column for each item and a row for each option, faint once it is ruled
 * out. Under each uncovered item stands its number of live options. Another view may go `above`.
 */
export function coverView(puzzle: ExactCover, above?: View<number>): View<number> {
  const items = [...puzzle.items, ...(puzzle.secondary ?? [])];
  const { options } = puzzle;
  if (Math.max(items.length, options.length) > MOST_LINES) {
    throw new RangeError(`A matrix is drawn with at most ${MOST_LINES} items and as many options`);
  }
  const widths = items.map((item) => Math.max(16, 4 + Math.ceil(textWidth(String(item), 10))));
  const lefts = widths.map((_, column) => sumOf(widths.slice(0, column)));
  const width = sumOf(widths);
  const top = (above ? above.height + GAP : 0) + HEADING;
  const bottom = top + ROW * options.length;
  const text = (column: number, y: number, words: unknown): Shape & { kind: "text" } => {
    return {
      kind: "text",
      x: lefts[column] + widths[column] / 2,
      y,
      text: String(words),
      size: 10,
    };
  };
  return {
    label: String,
    describe: (option) => options[option].join(" "),
    ...above,
    width: Math.max(width, above?.width ?? 0),
    height: bottom + HEADING,
    draw(path, standing) {
      const live = liveOptions(puzzle, path);
      const covered = path.flatMap((option) => options[option]);
      const rows = options.flatMap((option, row) => {
        const look = path.includes(row)
          ? { colour: colourOfChoice(row === path.at(-1), standing) }
          : { colour: palette.dead, opacity: live.includes(row) ? 1 : 0.15 };
        return option.map((item): Shape => {
          const column = items.indexOf(item);
          const place = { x: lefts[column] + 1, y: top + ROW * row };
          return { kind: "box", ...place, width: widths[column] - 2, height: ROW - 3, ...look };
        });
      });
      const columns = items.flatMap((item, column): Shape[] => {
        const heading = text(column, top - HEADING / 2, item);
        if (covered.includes(item)) return [{ ...heading, opacity: 0.3 }];
        if (column >= puzzle.items.length) return [heading];
        const ways = live.filter((option) => options[option].includes(item)).length;
        const count = { ...text(column, bottom + HEADING / 2, ways), size: 12 };
        return [heading, ways === 0 ? { ...count, colour: palette.pruned } : count];
      });
      return [...(above?.draw(path, standing) ?? []), ...rows, ...columns];
    },
  };
}
