// Tic-tac-toe against an engine, played by clicking. A chart cannot call the kernel, so it carries
// every position that the reader can reach, each with the engine's reply to each move. A click
// selects the `next` board of the square, and the chart shows whichever board is selected.
import { alphaBeta, ticTacToe } from "../games/index.js";
import { winningLine } from "../games/tic-tac-toe.js";
import { range } from "../search/index.js";
import type { Chart } from "./drawing/chart.js";
import { POINT, TWO_POINTS } from "./drawing/flipbook.js";
import { palette } from "./palette.js";
import { themed } from "./drawing/theme.js";

export interface PlayOptions {
  title?: string;
  /** Chooses a square, from 1 to 9, for whoever is to move. The default plays perfectly. */
  engine?: (board: string) => number | undefined;
}

interface Position {
  board: string;
  message: string;
  /** For each square: the board after a move there and the reply, or "" where there is no move. */
  nexts: string;
  /** For each square: W, D or L for the reader with best play, * on a winning line, or ".". */
  marks: string;
}

const SQUARE = 84;
const game = ticTacToe();

/** Each empty square says what playing there leads to, if both sides then play their best. */
export function playTicTacToe({
  title = "Play tic-tac-toe: click a square",
  engine = (board) => alphaBeta({ ...game, start: board }).move,
}: PlayOptions = {}): Chart {
  const reply = (board: string): string => {
    const moves = game.moves(board);
    if (moves.length === 0) return board;
    const square = engine(board);
    if (square !== undefined && moves.includes(square)) return game.play(board, square);
    throw new RangeError(`On ${board} the engine chose ${square}, which is not an empty square`);
  };
  const starts = [game.start, reply(game.start)];
  const buttons = ["New game: you are X", "New game: you are O"].map((text, i) => ({
    text,
    next: `${"XO"[i]}${starts[i]}`,
    x: 3 * SQUARE + 24,
    y: 4 + 42 * i,
  }));
  const positions = starts.flatMap((start, i) => reachable("XO"[i], start, reply));
  const current = { filter: "datum.board == (isValid(turn.next) ? turn.next[0] : '')" };
  return themed({
    title: {
      text: title,
      subtitle:
        "Each empty square shows your result after moving there, with best play on both sides",
    },
    description:
      `${title}. A tic-tac-toe board on which you play against an engine, which replies at once. ` +
      "Each empty square says whether moving there wins, draws or loses, with best play on both " +
      "sides. Two buttons start a new game, as X or as O.",
    width: 3 * SQUARE + 220,
    height: 3 * SQUARE,
    datasets: { positions },
    data: { name: "positions" },
    transform: [
      current,
      { calculate: "sequence(11)", as: "place" },
      { flatten: ["place"] },
      // Places 0 to 8 are the squares, and the two after them are the buttons.
      { calculate: `${JSON.stringify(buttons)}[datum.place - 9]`, as: "button" },
      ...Object.entries({
        next: "datum.button ? datum.button.next : split(datum.nexts, ',')[datum.place]",
        mark: "slice(datum.marks, datum.place, datum.place + 1)",
        piece: "slice(datum.board, datum.place + 1, datum.place + 2)",
        x: `datum.button ? datum.button.x : datum.place % 3 * ${SQUARE}`,
        y: `datum.button ? datum.button.y : floor(datum.place / 3) * ${SQUARE}`,
        x2: `datum.x + (datum.button ? 170 : ${SQUARE - 4})`,
        y2: `datum.y + (datum.button ? 32 : ${SQUARE - 4})`,
        middleX: "(datum.x + datum.x2) / 2",
        middleY: "(datum.y + datum.y2) / 2",
        text: "datum.button ? datum.button.text : {W: 'win', D: 'draw', L: 'lose'}[datum.mark] || replace(datum.piece, '.', '')",
        label:
          "datum.button ? datum.text : 'Row ' + (floor(datum.place / 3) + 1) + ', column ' + (datum.place % 3 + 1) + ': ' + (datum.piece == '.' ? 'blank' + (datum.text ? ', ' + datum.text : '') : datum.text)",
        tint: `{W: '${palette.solution}', L: '${palette.pruned}', D: '${palette.live}', '*': '${palette.expanding}'}[datum.mark] || '${palette.dead}'`,
      }).map(([as, calculate]) => ({ calculate, as })),
    ],
    layer: [
      {
        params: [
          {
            name: "turn",
            value: [{ next: buttons[0].next }],
            select: {
              type: "point",
              fields: ["next"],
              on: "click[event.item && event.item.datum && event.item.datum.next]",
              toggle: false,
              clear: false,
            },
          },
        ],
        mark: {
          type: "rect",
          cornerRadius: 6,
          opacity: 0.3,
          fill: { expr: "datum.tint" },
          cursor: { expr: "datum.next ? 'pointer' : 'default'" },
        },
        encoding: { ...TWO_POINTS, description: { field: "label" } },
      },
      {
        mark: {
          type: "text",
          aria: false,
          baseline: "middle",
          fontSize: { expr: "length(datum.text) == 1 ? 46 : 14" },
        },
        encoding: {
          x: { ...POINT.x, field: "middleX" },
          y: { ...POINT.y, field: "middleY" },
          text: { field: "text" },
        },
      },
      {
        transform: [{ filter: "datum.place == 0" }],
        mark: {
          type: "text",
          x: buttons[0].x,
          y: 120,
          align: "left",
          fontSize: 16,
          ariaRole: "status",
        },
        encoding: { text: { field: "message" }, description: { field: "message" } },
      },
    ],
  });
}

/** The positions that the reader can face. A board is keyed with the reader's mark in front. */
function reachable(reader: string, start: string, reply: (board: string) => string): Position[] {
  const forReader = (value: number): number => (reader === "X" ? value : -value) + 1;
  const boards = new Set([start]);
  const positions: Position[] = [];
  for (const board of boards) {
    const moves = game.moves(board);
    const line = winningLine(board) ?? [];
    const squares = range(1, 9).map((square) => {
      if (!moves.includes(square)) return { next: "", mark: line.includes(square - 1) ? "*" : "." };
      const after = game.play(board, square);
      const next = reply(after);
      boards.add(next);
      const { value } = alphaBeta({ ...game, start: after });
      return { next: reader + next, mark: "LDW"[forReader(value!)] };
    });
    const ending = ["The engine wins.", "A draw.", "You win!"][forReader(game.score(board))];
    positions.push({
      board: reader + board,
      message: moves.length > 0 ? `Your move, as ${reader}.` : ending,
      nexts: squares.map(({ next }) => next).join(),
      marks: squares.map(({ mark }) => mark).join(""),
    });
  }
  return positions;
}
