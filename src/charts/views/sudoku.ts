import type { Assignment, ModelProblem } from "../../puzzles/index.js";
import { sudokuCellName } from "../../puzzles/sudoku.js";
import { range } from "../../search/index.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../drawing/shapes.js";
import { CONFLICT_FRAME, modelState } from "./model.js";
import { chip, outline, rowsInWords } from "./parts.js";

const CELL = 32;
const SIDE = 9 * CELL;
const MOST_CANDIDATES_SHOWN = 4;

const SQUARES = range(0, 80).map((cell) => ({
  row: Math.floor(cell / 9),
  column: cell % 9,
  name: sudokuCellName(cell),
}));

const LINES = range(0, 9).flatMap((i): Shape[] => {
  const look = i % 3 === 0 ? { thickness: 1.5 } : { colour: palette.faint };
  return [
    { kind: "line", x: i * CELL, y: 0, x2: i * CELL, y2: SIDE, ...look },
    { kind: "line", x: 0, y: i * CELL, x2: SIDE, y2: i * CELL, ...look },
  ];
});

/**
 * The grid: givens plain, guesses blue, the latest amber, deductions pink, and the candidates of
 * each cell that has four or fewer. When a guess is pruned, the digits that followed from it are red,
 * and a red frame marks where they failed. A stepper knows the `problem`; `pictures` must be given it.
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
    inWords(path, searched) {
      const { values } = modelState(problem ?? searched, path, "live");
      const cells = range(0, 80).map(
        (cell) => values[sudokuCellName(cell)] ?? puzzle[cell].replace(".", "blank"),
      );
      return `a Sudoku grid with the rows ${rowsInWords(cells, 9)}`;
    },
    draw(path, standing, searched) {
      const state = modelState(problem ?? searched, path, standing);
      const { values, candidates, conflict } = state;
      const cells = SQUARES.flatMap(({ row, column, name }, cell): Shape[] => {
        const box = { x: column * CELL, y: row * CELL, width: CELL, height: CELL };
        const middle = { kind: "text", x: box.x + CELL / 2, y: box.y + CELL / 2 + 1 } as const;
        if (puzzle[cell] !== ".") return [{ ...middle, text: puzzle[cell], size: 18 }];
        if (name in values) {
          const [tint, digit] = chip(String(values[name]), box, state.colourOf(name), 18);
          if (!state.isDoomed(name)) return [tint, digit];
          return [
            { ...tint, opacity: 0.15 },
            { ...digit, colour: palette.pruned },
          ];
        }
        const left = candidates[name]?.join("");
        if (left === "") return [{ ...middle, text: "none", size: 11, colour: palette.pruned }];
        if (!left || (left.length > MOST_CANDIDATES_SHOWN && !conflict.includes(name))) return [];
        const half = Math.ceil(left.length / 2);
        const lines =
          left.length > MOST_CANDIDATES_SHOWN ? [left.slice(0, half), left.slice(half)] : [left];
        return lines.map((text, i) => {
          const y = middle.y + 11 * (i - (lines.length - 1) / 2);
          return { ...middle, y, text, size: 10, opacity: 0.7 };
        });
      });
      const framed = SQUARES.filter(({ name }) => conflict.includes(name));
      return [...LINES, ...cells, ...outline(framed, CELL, CONFLICT_FRAME)];
    },
  };
}
