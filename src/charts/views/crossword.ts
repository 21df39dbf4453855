import {
  crosswordGrid,
  crosswordSlots,
  type Assignment,
  type ModelProblem,
} from "../../puzzles/index.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../shapes.js";
import { modelState } from "./model.js";
import { chip } from "./parts.js";

/** The grid, with its words coloured as in `sudokuView`. */
export function crosswordView(
  grid: readonly string[],
  problem?: ModelProblem<string>,
): View<Assignment<string>> {
  const square = Math.min(40, Math.floor(280 / grid[0].length));
  const slots = crosswordSlots(grid);
  const numbers = slots.map(({ name, squares: [{ row, column }] }): Shape => {
    const place = { x: column * square + 2, y: row * square + 6 };
    return { kind: "text", ...place, text: name.split(" ")[0], size: 8, align: "left" };
  });
  return {
    width: square * grid[0].length,
    height: square * grid.length,
    label: ({ value }) => value,
    describe: ({ variable, value }) => `${value} at ${variable}`,
    draw(path, standing) {
      const { values, colourOf } = modelState(problem, path, standing);
      const latest = path.at(-1)?.variable;
      const written = slots
        .filter(({ name }) => name in values)
        .toSorted((a, b) => Number(a.name === latest) - Number(b.name === latest));
      const letters = written.reduce(
        (rows, { name }) => crosswordGrid(rows, { [name]: values[name] }),
        grid,
      );
      const squares = letters.flatMap((text, row) =>
        text.split("").flatMap((letter, column): Shape[] => {
          const box = {
            x: column * square,
            y: row * square,
            width: square - 2,
            height: square - 2,
          };
          if (letter === "#") return [{ kind: "box", ...box, colour: palette.dead }];
          const slot = written.findLast((each) =>
            each.squares.some((at) => at.row === row && at.column === column),
          );
          const colour = slot ? colourOf(slot.name) : palette.faint;
          return chip(letter === "." ? "" : letter, box, colour, square / 2);
        }),
      );
      return [...squares, ...numbers];
    },
  };
}
