// Tic-tac-toe. A board is nine characters, row by row, such as "X...O....". A move is a square,
// from 1 to 9. X moves first and is MAX.
import type { Game } from "./game.js";

type Mark = "X" | "O";

const BOARD = /^[XO.]{9}$/;
const BOARD_IN_WORDS = 'a board is nine characters, each "X", "O" or "."';

/** The eight lines of three, as indexes into a board. */
export const TIC_TAC_TOE_LINES: readonly (readonly number[])[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

/** The line that someone has completed, if any. */
export function winningLine(board: string): readonly number[] | undefined {
  return TIC_TAC_TOE_LINES.find(
    ([a, b, c]) => board[a] !== "." && board[a] === board[b] && board[a] === board[c],
  );
}

function markToMove(board: string): Mark {
  let empty = 0;
  for (let i = 0; i < 9; i++) if (board[i] === ".") empty++;
  return empty % 2 === 1 ? "X" : "O";
}

function checkBoard(board: string): string[] {
  if (!BOARD.test(board)) return [BOARD_IN_WORDS];
  const lead = board.split("X").length - board.split("O").length;
  return lead === 0 || lead === 1
    ? []
    : ["X moves first, so X has as many marks as O, or one more"];
}

/** `order` is the order in which to try the squares. A win for X scores 1, and for O, −1. */
export function ticTacToe(
  order: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9],
): Game<string, number> {
  if (order.toSorted().join() !== "1,2,3,4,5,6,7,8,9") {
    throw new RangeError("The order must name each square from 1 to 9 once");
  }
  return {
    start: ".........",
    checkStart: checkBoard,
    moves: (board) =>
      winningLine(board) ? [] : order.filter((square) => board[square - 1] === "."),
    play(board, square) {
      if (board[square - 1] !== ".") throw new RangeError(`There is no free square ${square}`);
      return board.slice(0, square - 1) + markToMove(board) + board.slice(square);
    },
    isMaxTurn: (board) => markToMove(board) === "X",
    score(board) {
      const line = winningLine(board);
      if (!line) return 0;
      return board[line[0]] === "X" ? 1 : -1;
    },
  };
}

/** The lines still open to X, less those still open to O. It knows nothing of who has won. */
export function openLines(board: string): number {
  if (!BOARD.test(board)) throw new RangeError(`"${board}" is no board: ${BOARD_IN_WORDS}`);
  const without = (mark: Mark): number =>
    TIC_TAC_TOE_LINES.filter((line) => line.every((i) => board[i] !== mark)).length;
  return without("O") - without("X");
}
