// Connect Four, written plainly. A position is the columns played so far, such as "4453", and a move
// is a column, from 1 to 7. The first player is MAX. A sooner win is worth more: it scores 22, less
// the number of stones that the winner has played.
//
//   alphaBeta(connectFour("4455"), { depth: 3, evaluate: () => 0 }).value   // 18
import type { Game } from "./game.js";

export const COLUMNS = 7;
export const ROWS = 6;
export const CELLS = COLUMNS * ROWS;

/** The columns, with those that lie on the most lines of four first. */
export const CENTRE_FIRST: readonly number[] = [4, 3, 5, 2, 6, 1, 7];

/** Columns count from 1 at the left, and rows from 1 at the bottom. */
export interface Stone {
  column: number;
  row: number;
  isFirstPlayers: boolean;
}

const DIRECTIONS = [
  { across: 0, up: 1 },
  { across: 1, up: 0 },
  { across: 1, up: 1 },
  { across: 1, up: -1 },
];

/** The stones of a position. Its moves must be legal. */
export class Grid {
  /** In the order that they were played. */
  readonly stones: Stone[] = [];
  private readonly columns: Stone[][] = [[], [], [], [], [], [], []];

  constructor(position: string) {
    for (const digit of position) this.drop(Number(digit));
  }

  isFull(column: number): boolean {
    return this.columns[column - 1].length === ROWS;
  }

  drop(column: number): void {
    const pile = this.columns[column - 1];
    const stone = { column, row: pile.length + 1, isFirstPlayers: this.stones.length % 2 === 0 };
    pile.push(stone);
    this.stones.push(stone);
  }

  /** The line of four or more that the last stone has completed, if it has. */
  winningLine(): Stone[] | undefined {
    const last = this.stones.at(-1);
    if (!last) return undefined;
    for (const { across, up } of DIRECTIONS) {
      const line = [last];
      this.extend(line, last, across, up);
      this.extend(line, last, -across, -up);
      if (line.length >= 4) return line;
    }
    return undefined;
  }

  /** Adds the stones of one colour that follow `stone` in a direction. */
  private extend(line: Stone[], stone: Stone, across: number, up: number): void {
    const [column, row] = [stone.column + across, stone.row + up];
    if (column < 1 || column > COLUMNS || row < 1) return;
    const next = this.columns[column - 1][row - 1];
    if (next?.isFirstPlayers !== stone.isFirstPlayers) return;
    line.push(next);
    this.extend(line, next, across, up);
  }
}

/** The score of a win with the next stone, when `empty` cells are left. */
export function scoreOfWin(empty: number): number {
  return (empty + 1) >> 1;
}

/** What is wrong with these moves; `[]` if they are legal and nobody has won. Uses no search code. */
export function checkConnectFour(position: string): string[] {
  return faultsOf(position, false);
}

function faultsOf(position: string, mayEndInWin: boolean): string[] {
  const grid = new Grid("");
  for (const digit of position) {
    const move = grid.stones.length + 1;
    if (!"1234567".includes(digit)) {
      return [`move ${move} is ${JSON.stringify(digit)}, but the columns are 1 to 7`];
    }
    if (grid.isFull(Number(digit))) return [`move ${move} is in column ${digit}, which is full`];
    grid.drop(Number(digit));
    if (mayEndInWin && move === position.length) break;
    if (grid.winningLine()) return [`move ${move} makes four in a row, so the game is over`];
  }
  return [];
}

export function requireConnectFour(position: string): void {
  if (typeof position !== "string") {
    throw new TypeError('A position is a string of the columns played, such as "4453"');
  }
  const [fault] = checkConnectFour(position);
  if (fault) throw new RangeError(`In "${position.slice(0, CELLS + 1)}", ${fault}`);
}

/** The game from `start` on. It tries the central columns first. */
export function connectFour(start = ""): Game<string, number> {
  requireConnectFour(start);
  return {
    start,
    checkStart: (position) => faultsOf(position, true),
    moves(position) {
      const grid = new Grid(position);
      return grid.winningLine() ? [] : CENTRE_FIRST.filter((column) => !grid.isFull(column));
    },
    play(position, column) {
      const stones = position.split(String(column)).length - 1;
      if (CENTRE_FIRST.includes(column) && stones < ROWS) return position + column;
      throw new RangeError(`In "${position}", there is no column ${column} with room`);
    },
    isMaxTurn: (position) => position.length % 2 === 0,
    score(position) {
      if (!new Grid(position).winningLine()) return 0;
      const score = scoreOfWin(CELLS - position.length + 1);
      return position.length % 2 === 1 ? score : -score;
    },
  };
}
