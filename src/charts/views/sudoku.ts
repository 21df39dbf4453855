import { sudokuCellName, type Assignment, type ModelProblem } from "../../puzzles/index.js";
import { range } from "../../search/index.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../shapes.js";
import { modelState } from "./model.js";
import { chip, rowsInWords } from "./parts.js";

const CELL = 32;
const SIDE = 9 * CELL;
const MOST_CANDIDATES_SHOWN = 4;

const LINES = range(0, 9).flatMap((i): Shape[] => {
  const look = i % 3 === 0 ? { thickness: 1.5 } : { colour: palette.faint };
  return [
    { kind: "line", x: i * CELL, y: 0, x2: i * CELL, y2: SIDE, ...look },
    { kind: "line", x: 0, y: i * CELL, x2: SIDE, y2: i * CELL, ...look },
  ];
});

/**
 * The grid: givens plain, guesses blue, the latest amber. Given the `problem`, it also shows the
 * cells deduced, in pink, and the candidates of each cell that has four or fewer.
 */
export function sudokuView(
  puzzle: string,
  problem?: ModelProblem<number>,
): View<Assignment<number>> {
  return {
    width: SIDE,
    height: SIDE,
    label: ({ value }) => String(value),
    describe: ({ variable, value }) => `${value} at ${variable}`,
    inWords(path) {
      const { values } = modelState(problem, path, "live");
      const cells = range(0, 80).map(
        (cell) => values[sudokuCellName(cell)] ?? puzzle[cell].replace(".", "blank"),
      );
      return `a Sudoku grid with the rows ${rowsInWords(cells, 9)}`;
    },
    draw(path, standing) {
      const { values, kept, colourOf } = modelState(problem, path, standing);
      const candidates = problem?.candidatesAfter(kept);
      const cells = range(0, 80).flatMap((cell): Shape[] => {
        const name = sudokuCellName(cell);
        const box = {
          x: (cell % 9) * CELL,
          y: Math.floor(cell / 9) * CELL,
          width: CELL,
          height: CELL,
        };
        const middle = { kind: "text", x: box.x + CELL / 2, y: box.y + CELL / 2 + 1 } as const;
        if (puzzle[cell] !== ".") return [{ ...middle, text: puzzle[cell], size: 18 }];
        if (name in values) return chip(String(values[name]), box, colourOf(name), 18);
        const left = candidates?.[name];
        if (!left || left.length > MOST_CANDIDATES_SHOWN) return [];
        return [{ ...middle, text: left.join(""), size: 10, opacity: 0.7 }];
      });
      return [...LINES, ...cells];
    },
  };
}
