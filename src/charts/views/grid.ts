import { palette } from "../palette.js";
import type { GameView } from "../drawing/shapes.js";
import { chip } from "./parts.js";

export interface GridOptions {
  /** The side of a square, in pixels. */
  square?: number;
  /** The tint of the squares that hold each character. */
  colours?: Readonly<Record<string, string>>;
  /** Leaves a gap after every so many rows and columns. */
  block?: number;
}

const BLOCK_GAP = 4;

/** Draws any rows of characters as squares. A "." or a space is a square with nothing written. */
export function gridView(
  rows: number,
  columns: number,
  { square = 20, colours = {}, block = Infinity }: GridOptions = {},
): GameView<readonly string[]> {
  if (![rows, columns].every((count) => Number.isInteger(count) && count >= 1)) {
    throw new RangeError(
      `A grid needs whole numbers of rows and columns, not ${rows} × ${columns}`,
    );
  }
  const corner = (line: number): number => line * square + Math.floor(line / block) * BLOCK_GAP;
  const size = { width: square - 1, height: square - 1 };
  return {
    width: corner(columns - 1) + square,
    height: corner(rows - 1) + square,
    draw: (lines) =>
      lines.flatMap((line, row) =>
        Array.from(line).flatMap((mark, column) => {
          const box = { x: corner(column), y: corner(row), ...size };
          const text = ". ".includes(mark) ? "" : mark;
          return chip(text, box, colours[mark] ?? palette.faint, Math.round(0.7 * square));
        }),
      ),
  };
}
