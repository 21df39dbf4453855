import { winningLine } from "../../games/tic-tac-toe.js";
import { palette } from "../palette.js";
import type { GameView } from "../drawing/shapes.js";
import { chip, rowsInWords } from "./parts.js";

/** A board about `size` pixels across, with any winning line picked out. */
export function ticTacToeView(size = 132): GameView<string> {
  const square = Math.floor(size / 3);
  return {
    width: 3 * square,
    height: 3 * square,
    inWords(board) {
      const squares = board.split("").map((mark) => mark.replace(".", "blank"));
      return `a board with the rows ${rowsInWords(squares, 3)}`;
    },
    draw: (board) =>
      board.split("").flatMap((mark, i) => {
        const place = { x: (i % 3) * square, y: Math.floor(i / 3) * square };
        const colour = winningLine(board)?.includes(i) ? palette.expanding : palette.faint;
        const box = { ...place, width: square - 3, height: square - 3 };
        return chip(mark === "." ? "" : mark, box, colour, Math.round(square * 0.6));
      }),
  };
}
