// Pieces that several views are made of.
import { palette } from "../palette.js";
import type { Shape, Standing } from "../drawing/shapes.js";
import { sizeToFit, textWidth, wrapped } from "../drawing/text.js";

/** A tinted box with text in the middle, which shrinks if it must. */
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
  return text === ""
    ? [tint]
    : [tint, { kind: "text", ...middle, text, size: sizeToFit(text, box.width, size) }];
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
  const across = Math.min(
    width,
    14 + Math.ceil(Math.max(14, ...shown.map((label) => textWidth(label)))),
  );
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

export const LINE_HEIGHT = 14;

/** Text at the left edge, on as many lines as it needs. `y` is the middle of the first. */
export function paragraph(text: string, y: number, width: number): Shape[] {
  return wrapped(text, width).map((line, i) => note(line.trimEnd(), y + i * LINE_HEIGHT));
}

interface Square {
  row: number;
  column: number;
}

/** From a square to each neighbour, then the two ends of the side between them. */
export const SIDES = [
  [-1, 0, 0, 0, 1, 0],
  [1, 0, 0, 1, 1, 1],
  [0, -1, 0, 0, 0, 1],
  [0, 1, 1, 0, 1, 1],
];

/** The lines around some squares of a grid, each `size` pixels across. */
export function outline(
  squares: readonly Square[],
  size: number,
  look: { thickness: number; colour?: string },
): Shape[] {
  return squares.flatMap(({ row, column }) =>
    SIDES.filter(
      ([down, across]) =>
        !squares.some((it) => it.row === row + down && it.column === column + across),
    ).map(([, , x1, y1, x2, y2]): Shape => {
      const [x, y] = [(column + x1) * size, (row + y1) * size];
      return { kind: "line", x, y, x2: (column + x2) * size, y2: (row + y2) * size, ...look };
    }),
  );
}

/** The colour of one choice of a path: only the last can be the one rejected. */
export function colourOfChoice(isLast: boolean, standing: Standing): string {
  return palette[standing === "pruned" && !isLast ? "live" : standing];
}
