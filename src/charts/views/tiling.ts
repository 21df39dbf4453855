import { tilingGrid, type Tiling } from "../../puzzles/index.js";
import { palette, seriesColours } from "../palette.js";
import type { Shape, View } from "../shapes.js";
import { colourOfChoice } from "./parts.js";

/** In a finished tiling, colours only tell the pieces apart. */
const PIECE_COLOURS = seriesColours.filter((colour) => colour !== palette.pruned);
/** From a square to each neighbour, then the two ends of the side between them. */
const SIDES = [
  [-1, 0, 0, 0, 1, 0],
  [1, 0, 0, 1, 1, 1],
  [0, -1, 0, 0, 0, 1],
  [0, 1, 1, 0, 1, 1],
];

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
      const named = new Set<string>();
      const drawSquare = (piece: string, row: number, column: number): Shape[] => {
        const [x, y] = [column * square, row * square];
        if (board[row][column] !== ".") return [];
        if (piece === ".") {
          const inside = { x: x + 1, y: y + 1, width: square - 2, height: square - 2 };
          return [{ kind: "box", ...inside, colour: palette.faint }];
        }
        const colour =
          standing === "solution" ? colours.get(piece) : colourOfChoice(piece === latest, standing);
        const shapes: Shape[] = [
          { kind: "box", x, y, width: square, height: square, colour, opacity: 0.5 },
        ];
        for (const [down, across, x1, y1, x2, y2] of SIDES) {
          if (grid[row + down]?.[column + across] === piece) continue;
          const from = { x: x + x1 * square, y: y + y1 * square };
          shapes.push({
            kind: "line",
            ...from,
            x2: x + x2 * square,
            y2: y + y2 * square,
            thickness: 1.5,
          });
        }
        const middle = { x: x + square / 2, y: y + square / 2 + 1 };
        if (!named.has(piece)) shapes.push({ kind: "text", ...middle, text: piece });
        named.add(piece);
        return shapes;
      };
      return grid.flatMap((pieces, row) =>
        pieces.flatMap((piece, column) => drawSquare(piece, row, column)),
      );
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
