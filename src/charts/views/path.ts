import type { Shape, View } from "../drawing/shapes.js";
import { textWidth, wrapped } from "../drawing/text.js";
import { inBrief } from "../words.js";
import { colourOfChoice, LINE_HEIGHT, note } from "./parts.js";

const [LEAST_WIDTH, MOST_WIDTH] = [150, 240];
/** Room for the choice's number, at the left, and a margin at the right. */
const [INDENT, MARGIN] = [32, 6];
const ROW = 22;
const ROWS_SHOWN = 10;

/**
 * The view of a puzzle that has no drawing of its own: its latest choices, as a list. It is just
 * large enough for the `paths` that it will draw.
 */
export function pathView<Choice>(paths: readonly (readonly Choice[])[]): View<Choice> {
  const texts = paths.flatMap((path) => path.slice(-1).map((choice) => inBrief(choice)));
  const needed = texts.map((text) => Math.ceil(textWidth(text)) + INDENT + MARGIN);
  const width = Math.min(MOST_WIDTH, Math.max(LEAST_WIDTH, ...needed));
  const linesOf = (text: string): string[] => wrapped(text, width - INDENT - MARGIN);
  const mostLines = Math.max(1, ...texts.map((text) => linesOf(text).length));
  const rowHeight = ROW + (mostLines - 1) * LINE_HEIGHT;
  const depth = Math.max(...paths.map((path) => path.length));
  const rows = Math.min(depth, Math.ceil((ROWS_SHOWN * ROW) / rowHeight));
  return {
    width,
    height: ROW + rows * rowHeight,
    draw(path, standing) {
      const first = Math.max(0, path.length - rows);
      const choices = path.slice(first).flatMap((choice, index): Shape[] => {
        const [top, number] = [ROW + index * rowHeight, first + index + 1];
        const y = top + ROW / 2;
        const colour = colourOfChoice(number === path.length, standing);
        return [
          { kind: "box", x: 0, y: top, width, height: rowHeight - 2, colour, opacity: 0.25 },
          { kind: "text", x: 24, y, text: String(number), size: 9, align: "right", opacity: 0.6 },
          ...linesOf(inBrief(choice)).map((line, i) => ({
            ...note(line.trimEnd(), y + i * LINE_HEIGHT),
            x: INDENT,
          })),
        ];
      });
      return [note(first > 0 ? "The latest choices" : "Choices so far", ROW / 2), ...choices];
    },
  };
}
