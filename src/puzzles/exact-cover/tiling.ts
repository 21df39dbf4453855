// Tile a board with pieces, each used once, turned or flipped at will. It is an exact cover whose
// items are the pieces and the squares; an option is a piece, then the squares that it lies on.
//
//   tiling(["...", "..."], { I: ["###"], J: ["###"] }).options[0]   // ["I", "r1c1", "r1c2", "r1c3"]
import { requireWholeNumbers } from "../whole-numbers.js";
import { optionsAt, type ExactCover } from "./cover.js";

/** Each piece's name, and its rows, with "#" for a square. */
export type Pieces = Readonly<Record<string, readonly string[]>>;

/** The twelve shapes made of five squares, by their usual letters. */
export const PENTOMINOES: Pieces = {
  F: [".##", "##.", ".#."],
  I: ["#####"],
  L: ["####", "#..."],
  N: ["##..", ".###"],
  P: ["###", "##."],
  T: ["###", ".#.", ".#."],
  U: ["#.#", "###"],
  V: ["#..", "#..", "###"],
  W: ["#..", "##.", ".##"],
  X: [".#.", "###", ".#."],
  Y: ["####", ".#.."],
  Z: ["##.", ".#.", ".##"],
};

/** The pentominoes can lie on this many squares in over half a million ways. */
const MAX_SQUARES = 10_000;

type Square = [row: number, column: number];

export interface Tiling extends ExactCover<string> {
  board: readonly string[];
}

/** A board of this size, with no holes. */
export function rectangle(rows: number, columns: number): string[] {
  requireWholeNumbers("Each side", [rows, columns]);
  requireRoom(rows * columns);
  return Array.from({ length: rows }, () => ".".repeat(columns));
}

/** The board is a string for each row: "." is a square to cover, and anything else a hole. */
export function tiling(board: readonly string[], pieces: Pieces = PENTOMINOES): Tiling {
  const squares = squaresOf(board, ".");
  if (squares.length === 0) throw new RangeError('The board has no square to cover, written "."');
  requireRoom(squares.length);
  const options = Object.entries(pieces).flatMap(([name, rows]) => {
    const shape = squaresOf(rows, "#");
    if (shape.length === 0) throw new RangeError(`The piece ${name} has no square, written "#"`);
    if (/[^#. ]/.test(rows.join(""))) {
      throw new RangeError(`Draw the piece ${name} with "#" for a square, and "." for a gap`);
    }
    return orientationsOf(shape)
      .flatMap((turned) =>
        squares.map(([row, column]) => turned.map(([r, c]): Square => [row + r, column + c])),
      )
      .filter((placed) => placed.every(([row, column]) => board[row]?.[column] === "."))
      .map((placed) => [name, ...placed.map(nameOf)]);
  });
  return { board, items: [...Object.keys(pieces), ...squares.map(nameOf)], options };
}

/** The board's squares, row by row, each with the name of the chosen piece on it, or as it was. */
export function tilingGrid(puzzle: Tiling, chosen: readonly number[]): string[][] {
  const placed = optionsAt(puzzle, chosen);
  const pieceOn = (square: string): string | undefined =>
    placed.find((option) => option.includes(square))?.[0];
  return puzzle.board.map((marks, row) =>
    marks.split("").map((mark, column) => pieceOn(nameOf([row, column])) ?? mark),
  );
}

function requireRoom(squares: number): void {
  if (squares <= MAX_SQUARES) return;
  throw new RangeError(`A board may have at most ${MAX_SQUARES} squares, not ${squares}`);
}

function nameOf([row, column]: Square): string {
  return `r${row + 1}c${column + 1}`;
}

function squaresOf(rows: readonly string[], wanted: string): Square[] {
  return rows.flatMap((marks, row) =>
    marks.split("").flatMap((mark, column): Square[] => (mark === wanted ? [[row, column]] : [])),
  );
}

/** The different ways that a shape can lie, each measured from its first square in reading order. */
function orientationsOf(shape: Square[]): Square[][] {
  const found = new Map<string, Square[]>();
  for (let turn = 0; turn < 8; turn++) {
    shape = shape.map(([row, column]) => (turn === 4 ? [row, -column] : [column, -row]));
    const sorted = shape.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
    const moved = sorted.map(([row, column]): Square => [
      row - sorted[0][0],
      column - sorted[0][1],
    ]);
    found.set(String(moved), moved);
  }
  return [...found.values()];
}
