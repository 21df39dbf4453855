import { queenAttacks } from "../../puzzles/index.js";
import { range } from "../../search/index.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../drawing/shapes.js";

const MARGIN = 16;

/** An n × n board, about `size` pixels across. A line joins any two queens that attack. */
export function queensView(n: number, size = 200): View<number> {
  const square = Math.max(2, Math.floor((size - MARGIN) / n));
  const side = square * n;
  const corner = (line: number): number => MARGIN + (line - 1) * square;
  const middle = (line: number): number => corner(line) + square / 2;
  const lines = range(1, n);
  const tile = (row: number, column: number, length: number, opacity: number): Shape => {
    const place = { x: corner(column), y: corner(row), width: length, height: length };
    return { kind: "box", ...place, colour: palette.dead, opacity };
  };
  const board: Shape[] = [
    tile(1, 1, side, 0.1),
    ...lines.flatMap((row) =>
      lines.filter((column) => (row + column) % 2).map((column) => tile(row, column, square, 0.3)),
    ),
    ...(square < 14 ? [] : lines).flatMap((line): Shape[] => [
      { kind: "text", x: middle(line), y: 7, text: String(line), size: 10 },
      { kind: "text", x: 6, y: middle(line), text: String(line), size: 10 },
    ]),
  ];
  return {
    width: MARGIN + side,
    height: MARGIN + side,
    describe: (column, path) => `row ${path.length + 1}, column ${column}`,
    inWords(path) {
      if (path.length === 0) return `an empty ${n} × ${n} board`;
      const attacks = queenAttacks(path).map((rows) => `; rows ${rows.join(" and ")} attack`);
      return `a board of ${n} rows whose queens, row by row, are in columns ${path.join(", ")}${attacks.join("")}`;
    },
    draw(path, standing) {
      const attacks = queenAttacks(path);
      const pieces = path.map((column, index): Shape => {
        const isAttacked = attacks.some(([, lower]) => lower === index + 1);
        const safeColour = standing === "solution" ? palette.solution : palette.live;
        const colour = isAttacked ? palette.pruned : safeColour;
        const place = { x: middle(column), y: middle(index + 1) };
        if (square < 14) return { kind: "dot", ...place, radius: square * 0.4, colour };
        return { kind: "text", ...place, text: "♛", size: Math.round(square * 0.85), colour };
      });
      const rays = attacks.map(([upper, lower]): Shape => ({
        kind: "line",
        x: middle(path[upper - 1]),
        y: middle(upper),
        x2: middle(path[lower - 1]),
        y2: middle(lower),
        colour: palette.pruned,
        thickness: 2.5,
      }));
      return [...board, ...rays, ...pieces];
    },
  };
}
