import { tilingGrid, type Tiling } from "../../puzzles/index.js";
import { palette, seriesColours } from "../palette.js";
import type { Shape, View } from "../drawing/shapes.js";
import { sizeToFit, textWidth } from "../drawing/text.js";
import { colourOfChoice, outline, SIDES } from "./parts.js";

/** In a finished tiling, colours only tell the pieces apart. */
const PIECE_COLOURS = seriesColours.filter((colour) => colour !== palette.pruned);

/** The board, and each piece on it outlined and named. A square is `square` pixels across. */
export function tilingView(puzzle: Tiling, square = 24): View<number> {
  const { board, options } = puzzle;
  return {
    width: square * Math.max(0, ...board.map((marks) => marks.length)),
    height: square * board.length,
    label: (option) => options[option][0],
    describe: (option) => `${options[option][0]} on ${options[option].slice(1).join(" ")}`,
    draw(path, standing) {
      const grid = tilingGrid(puzzle, path);
      const latest = path.length > 0 ? options[path[path.length - 1]][0] : undefined;
      const colours = coloursApart(grid);
      const squares = grid
        .flatMap((pieces, row) => pieces.map((piece, column) => ({ piece, row, column })))
        .filter(({ row, column }) => board[row][column] === ".");
      const tiles = squares.map(({ piece, row, column }): Shape => {
        const [x, y] = [column * square, row * square];
        if (piece === ".") {
          const inside = { x: x + 1, y: y + 1, width: square - 2, height: square - 2 };
          return { kind: "box", ...inside, colour: palette.faint };
        }
        const colour =
          standing === "solution" ? colours.get(piece) : colourOfChoice(piece === latest, standing);
        return { kind: "box", x, y, width: square, height: square, colour, opacity: 0.5 };
      });
      const pieces = [...new Set(squares.map(({ piece }) => piece))].filter((name) => name !== ".");
      const borders = pieces.flatMap((name): Shape[] => {
        const own = squares.filter(({ piece }) => piece === name);
        // A long name takes the first run of squares that is long enough, or else the longest.
        const needed = Math.ceil((textWidth(name) + 4) / square);
        const runs = own.map(({ row, column }) => {
          let run = 1;
          while (run < needed && grid[row][column + run] === name) run++;
          return { row, column, run };
        });
        const [{ row, column, run }] = runs.toSorted((a, b) => b.run - a.run);
        const place = { x: (column + run / 2) * square, y: (row + 0.5) * square + 1 };
        const size = sizeToFit(name, run * square - 4, Math.min(12, square - 4));
        return [
          ...outline(own, square, { thickness: 1.5 }),
          { kind: "text", ...place, text: name, size },
        ];
      });
      return [...tiles, ...borders];
    },
  };
}

/** Deals the colours out in turn, skipping any that a neighbouring piece already has. */
function coloursApart(grid: string[][]): Map<string, string> {
  const colours = new Map<string, string>();
  for (const piece of new Set(grid.flat())) {
    const nearby = grid.flatMap((pieces, row) =>
      pieces.flatMap((here, column) =>
        here === piece ? SIDES.map(([down, across]) => grid[row + down]?.[column + across]) : [],
      ),
    );
    const turn = colours.size % PIECE_COLOURS.length;
    const inTurn = [...PIECE_COLOURS.slice(turn), ...PIECE_COLOURS];
    const free = inTurn.find((colour) => nearby.every((other) => colours.get(other) !== colour));
    colours.set(piece, free ?? inTurn[0]);
  }
  return colours;
}
