import { crosswordGrid, type Assignment, type ModelProblem } from "../../puzzles/index.js";
import { crosswordSlots } from "../../puzzles/crossword.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../drawing/shapes.js";
import { CONFLICT_FRAME, modelState } from "./model.js";
import { chip, outline } from "./parts.js";

/** The grid, with its words coloured, and a failure framed, as in `sudokuView`. */
export function crosswordView(
  grid: readonly string[],
  problem?: ModelProblem<string>,
): View<Assignment<string>> {
  // In a smaller square, a letter would touch the number of its slot.
  const square = Math.max(32, Math.min(40, Math.floor(280 / grid[0].length)));
  const slots = crosswordSlots(grid);
  const numbers = slots.map(({ name, squares: [{ row, column }] }): Shape => {
    const place = { x: column * square + 3, y: row * square + 7 };
    return { kind: "text", ...place, text: name.split(" ")[0], size: 8, align: "left" };
  });
  return {
    width: square * grid[0].length,
    height: square * grid.length,
    label: ({ value }) => value,
    describe: ({ variable, value }) => `${value} at ${variable}`,
    draw(path, standing, searched) {
      const { values, conflict, colourOf } = modelState(problem ?? searched, path, standing);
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
            x: column * square + 1,
            y: row * square + 1,
            width: square - 2,
            height: square - 2,
          };
          if (letter === "#") return [{ kind: "box", ...box, colour: palette.dead }];
          const slot = written.findLast((each) =>
            each.squares.some((at) => at.row === row && at.column === column),
          );
          const colour = slot ? colourOf(slot.name) : palette.faint;
          return chip(letter === "." ? "" : letter, box, colour, square - 20);
        }),
      );
      const frames = slots
        .filter(({ name }) => conflict.includes(name))
        .flatMap((slot) => outline(slot.squares, square, CONFLICT_FRAME));
      return [...squares, ...frames, ...numbers];
    },
  };
}
