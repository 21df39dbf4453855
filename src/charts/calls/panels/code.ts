// The code, with the current line marked. A long listing scrolls to keep that line in view.
import type { Placed } from "../../drawing/sprites.js";
import { cached } from "../../drawing/table.js";
import { clipped, columnsIn, firstColumns } from "../../drawing/text.js";
import type { Line } from "../story/listing.js";
import type { CallStory } from "../story/story.js";
import { heading, HEADING, LETTER, type CallPanel, type LookName, type Part } from "./looks.js";

const ROW = 15;

export function codePanel({ lines, moments, noted }: CallStory, width: number): CallPanel {
  const gutter = LETTER * lines.reduce((most, { number }) => Math.max(most, `${number}`.length), 1);
  const left = gutter + 10;
  const rows: Part[][] = [];
  const spans = lines.map((line) => {
    if (line.isAfterGap)
      rows.push([{ look: "rule", x: left, y: ROW / 2, width: width - left, height: 1 }]);
    const own = rowsOf(line, left, Math.floor((width - left) / LETTER));
    own[0].push({ look: "lineNumber", x: gutter + 2, y: ROW / 2 + 1, text: `${line.number}` });
    return { first: rows.length, end: rows.push(...own) };
  });
  return {
    fullHeight: HEADING + ROW * rows.length,
    draw(canvas, { x, y, height }) {
      const count = Math.min(rows.length, Math.floor((height - HEADING) / ROW));
      const sprites = rows.map((row) => canvas.sprite(row));
      const band = (look: LookName, line: number, top: number): Placed[] => {
        if (line < 0) return [];
        const [from, to] = [
          Math.max(spans[line].first, top),
          Math.min(spans[line].end, top + count),
        ];
        const box = { look, x: 0, y: 0, width, height: ROW * (to - from) };
        return from < to ? [[canvas.sprite([box]), x, y + HEADING + ROW * (from - top)]] : [];
      };
      const key: [LookName, string][] = [
        ["ran", "has just run"],
        ["now", "now"],
      ];
      const scenes = new Map<string, number>();
      let top = 0;
      return moments.map(([line, ran], step) => {
        if (line >= 0) top = scrolled(top, spans[line], count, rows.length);
        const look = noted.includes(step) ? "noted" : "now";
        return cached(scenes, `${top} ${line} ${ran} ${look}`, () => {
          const file = lines[line]?.file;
          const title = file ? `Code of ${clipped(file, 32)}` : "Code";
          return canvas.scene([
            [canvas.sprite(heading(title, width, key)), x, y],
            ...band("ran", ran === line ? -1 : ran, top),
            ...band(look, line, top),
            ...sprites
              .slice(top, top + count)
              .map((row, i): Placed => [row, x, y + HEADING + ROW * i]),
          ]);
        });
      });
    },
  };
}

/** The listing stays still while it shows the line and its neighbours, and else centres the line. */
function scrolled(
  top: number,
  { first, end }: { first: number; end: number },
  count: number,
  total: number,
): number {
  if (first > top && end < top + count) return top;
  const centred = Math.min(first, Math.round((first + end - count) / 2));
  return Math.max(0, Math.min(centred, total - count));
}

/** A long line goes on in further rows, a little indented. It breaks at a space if it can. */
function rowsOf({ text }: Line, left: number, columns: number): Part[][] {
  const rows: Part[][] = [];
  const indent = Math.min(Math.max(0, text.search(/\S/)), Math.floor(columns / 3));
  let rest = text.trim();
  do {
    const start = indent + (rows.length > 0 ? 3 : 0);
    let row = firstColumns(rest, columns - start);
    if (row !== rest && row.lastIndexOf(" ") > columnsIn(row) / 2)
      row = row.slice(0, row.lastIndexOf(" "));
    rest = rest.slice(row.length).trimStart();
    // SVG would draw several spaces as one.
    const spaced = row.replaceAll(/ (?= )/g, "\u00a0");
    rows.push(
      row ? [{ look: "code", x: left + start * LETTER, y: ROW / 2 + 1, text: spaced }] : [],
    );
  } while (rest !== "");
  return rows;
}
