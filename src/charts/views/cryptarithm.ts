import type { Assignment } from "../../puzzles/index.js";
import { readEquation } from "../../puzzles/equation.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../drawing/shapes.js";
import { modelState } from "./model.js";
import { chip } from "./parts.js";

const CELL = 32;

/** The sum set out in columns, with each letter replaced by its digit as it is decided. */
export function cryptarithmView(text: string): View<Assignment<number>> {
  const equation = readEquation(text);
  const columns = 1 + Math.max(...equation.map(({ word }) => word.length));
  return {
    width: columns * CELL,
    height: equation.length * CELL,
    label: ({ value }) => String(value),
    describe: ({ variable, value }) => `${variable} = ${value}`,
    draw(path, standing, searched) {
      const { values, colourOf } = modelState(searched, path, standing);
      return equation.flatMap(({ operator, word }, row): Shape[] => [
        { kind: "text", x: CELL / 2, y: (row + 0.5) * CELL, text: operator, size: 18 },
        ...word.flatMap((letter, i) => {
          const place = { x: (columns - word.length + i) * CELL, y: row * CELL };
          const colour = letter in values ? colourOf(letter) : palette.faint;
          const box = { ...place, width: CELL - 2, height: CELL - 2 };
          return chip(String(values[letter] ?? letter), box, colour, 18);
        }),
      ]);
    },
  };
}
