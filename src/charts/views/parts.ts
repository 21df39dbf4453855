// Pieces that several views are made of.
import { palette } from "../palette.js";
import type { Shape, Standing } from "../shapes.js";

/** A tinted box with text in the middle. */
export function chip(
  text: string,
  box: { x: number; y: number; width: number; height: number },
  colour: string,
  size = 12,
): Shape[] {
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 + 1 };
  const tint: Shape = {
    kind: "box",
    ...box,
    colour,
    opacity: colour === palette.faint ? 0.6 : 0.35,
  };
  return text === "" ? [tint] : [tint, { kind: "text", ...middle, text, size }];
}

const CHIP_HEIGHT = 22;
const MOST_CHIPS = 60;

/** Lays out one chip for each label, in rows that fill `width`, from `top` down. */
export function chipRows(
  labels: readonly string[],
  width: number,
  top: number,
): { height: number; draw(colourOf: (index: number) => string): Shape[] } {
  const shown = labels.slice(0, MOST_CHIPS);
  const across = 14 + 7 * Math.max(2, ...shown.map((label) => label.length));
  const perRow = Math.max(1, Math.floor(width / across));
  const rows = Math.ceil(shown.length / perRow);
  const bottom = top + rows * (CHIP_HEIGHT + 3);
  const more = labels.length - shown.length;
  return {
    height: bottom + (more > 0 ? 18 : 0),
    draw: (colourOf) => [
      ...shown.flatMap((label, i) => {
        const place = {
          x: (i % perRow) * across,
          y: top + Math.floor(i / perRow) * (CHIP_HEIGHT + 3),
        };
        return chip(label, { ...place, width: across - 3, height: CHIP_HEIGHT }, colourOf(i));
      }),
      ...(more > 0 ? [note(`and ${more} more`, bottom + 9)] : []),
    ],
  };
}

/** A grid's cells, read out row by row. */
export function rowsInWords(cells: readonly unknown[], columns: number): string {
  return cells.map((cell, i) => `${i === 0 ? "" : i % columns === 0 ? "; " : " "}${cell}`).join("");
}

/** A line of text at the left edge. */
export function note(text: string, y: number): Shape {
  return { kind: "text", x: 0, y, text, align: "left" };
}

/** The colour of one choice of a path: only the last can be the one rejected. */
export function colourOfChoice(isLast: boolean, standing: Standing): string {
  return palette[standing === "pruned" && !isLast ? "live" : standing];
}
