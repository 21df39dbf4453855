import { colourOfChoice } from "./parts.js";
import type { Shape, View } from "../shapes.js";
import { inBrief } from "../words.js";

const WIDTH = 150;
const ROW = 22;
const ROWS_SHOWN = 10;
const LONGEST_TEXT = 17;

/** The view of a puzzle that has no drawing of its own: its latest choices, as a list. */
export function pathView<Choice>(): View<Choice> {
  return {
    width: WIDTH,
    height: ROW * (ROWS_SHOWN + 1),
    draw(path, standing) {
      const first = Math.max(0, path.length - ROWS_SHOWN);
      const rows = path.slice(first).flatMap((choice, index): Shape[] => {
        const y = ROW * (index + 1);
        const isLast = first + index === path.length - 1;
        const colour = colourOfChoice(isLast, standing);
        const words = inBrief(choice);
        const text = words.length > LONGEST_TEXT ? `${words.slice(0, LONGEST_TEXT - 1)}…` : words;
        return [
          { kind: "box", x: 0, y, width: WIDTH, height: ROW - 2, colour, opacity: 0.25 },
          {
            kind: "text",
            x: 20,
            y: y + ROW / 2,
            text: String(first + index + 1),
            size: 9,
            align: "right",
            opacity: 0.6,
          },
          { kind: "text", x: 32, y: y + ROW / 2, text, align: "left" },
        ];
      });
      return [{ kind: "text", x: 0, y: ROW / 2, text: "Choices so far", align: "left" }, ...rows];
    },
  };
}
