import { COLUMNS, Grid, ROWS, type Stone } from "../../games/connect-four.js";
import { range } from "../../search/index.js";
import { palette } from "../palette.js";
import type { GameView, Shape } from "../drawing/shapes.js";

/**
 * A board about `size` pixels across, over its column numbers. The first player is orange and the
 * second blue. A dot marks the last stone, or each stone of a winning line.
 */
export function connectFourView(size = 168): GameView<string> {
  const cell = Math.floor(size / COLUMNS);
  const centre = ({ column, row }: Pick<Stone, "column" | "row">): { x: number; y: number } => ({
    x: (column - 0.5) * cell,
    y: (ROWS - row + 0.5) * cell,
  });
  const radius = 0.43 * cell;
  const frame = range(1, COLUMNS).flatMap((column): Shape[] => [
    ...range(1, ROWS).map((row): Shape => ({
      kind: "dot",
      ...centre({ column, row }),
      radius,
      colour: palette.faint,
    })),
    { kind: "text", x: (column - 0.5) * cell, y: ROWS * cell + 9, text: String(column) },
  ]);

  return {
    width: COLUMNS * cell,
    height: ROWS * cell + 16,
    inWords(position) {
      const grid = new Grid(position);
      const piles = range(1, COLUMNS).map((column) => {
        const pile = grid.stones.filter((stone) => stone.column === column);
        return `${column}, ${pile.map((stone) => (stone.isFirstPlayers ? "orange" : "blue")).join(" ") || "empty"}`;
      });
      return `a board whose columns hold, from the bottom: ${piles.join("; ")}`;
    },
    draw(position) {
      const grid = new Grid(position);
      const stones = grid.stones.map((stone): Shape => {
        const colour = stone.isFirstPlayers ? palette.expanding : palette.live;
        return { kind: "dot", ...centre(stone), radius, colour };
      });
      const marked = grid.winningLine() ?? grid.stones.slice(-1);
      return [
        ...frame,
        ...stones,
        ...marked.map((stone): Shape => ({ kind: "dot", ...centre(stone), radius: cell / 9 })),
      ];
    },
  };
}
