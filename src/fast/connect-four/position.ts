// A position as the solver sees it: from the side of the player to move, with every set of cells in
// the two words of bitboard.ts. A threat is an empty cell that would complete a four.
import { bitCount } from "../bits.js";
import { cellsOf, evenPlayable, evenWins, hasFour, oddPlayable, oddWins } from "./bitboard.js";
import { CELLS, CENTRE_FIRST } from "../../games/connect-four.js";

export interface Position {
  /** The stones of the player to move. */
  oddMine: number;
  evenMine: number;
  /** The stones of both players. */
  oddTaken: number;
  evenTaken: number;
  /** The opponent's threats. */
  oddThreats: number;
  evenThreats: number;
  /** How many cells are empty. */
  empty: number;
  /** How good the move that led here looks. */
  promise: number;
  /** The sibling to try after this one. */
  next: Position | undefined;
}

const COLUMN_CELLS = CENTRE_FIRST.map(cellsOf);

export function positionOf(moves: string): Position {
  let position: Position = {
    oddMine: 0,
    evenMine: 0,
    oddTaken: 0,
    evenTaken: 0,
    oddThreats: 0,
    evenThreats: 0,
    empty: CELLS,
    promise: 0,
    next: undefined,
  };
  for (const digit of moves) position = dropped(position, Number(digit));
  return position;
}

export function hasRoom({ oddTaken, evenTaken }: Position, column: number): boolean {
  const { odd, even } = cellsOf(column);
  return ((odd & ~oddTaken) | (even & ~evenTaken)) !== 0;
}

/** The position after a stone is dropped in this column, which must have room. */
export function dropped(position: Position, column: number): Position {
  const { odd, even } = cellsOf(column);
  return after(
    position,
    odd & oddPlayable(position.oddTaken),
    even & evenPlayable(position.evenTaken),
  );
}

/** Has the opponent just made a four? */
export function isLost({ oddMine, evenMine, oddTaken, evenTaken }: Position): boolean {
  return hasFour(oddTaken ^ oddMine, evenTaken ^ evenMine);
}

export function canWinAtOnce({ oddMine, evenMine, oddTaken, evenTaken }: Position): boolean {
  const odd = oddWins(oddMine, evenMine) & oddPlayable(oddTaken);
  const even = evenWins(oddMine, evenMine) & evenPlayable(evenTaken);
  return (odd | even) !== 0;
}

/**
 * The positions that these moves lead to, as a list linked by `next`. The most promising comes
 * first, and of equals the most central.
 */
export function children(
  position: Position,
  oddMoves: number,
  evenMoves: number,
): Position | undefined {
  let first: Position | undefined;
  for (let i = 0; i < COLUMN_CELLS.length; i++) {
    const odd = oddMoves & COLUMN_CELLS[i].odd;
    const even = evenMoves & COLUMN_CELLS[i].even;
    if (odd | even) first = inserted(after(position, odd, even), first);
  }
  return first;
}

/** Plays the one cell that is set in `odd` or `even`. The players change places. */
function after(position: Position, odd: number, even: number): Position {
  const oddTaken = position.oddTaken | odd;
  const evenTaken = position.evenTaken | even;
  const oddMover = position.oddMine | odd;
  const evenMover = position.evenMine | even;
  const oddThreats = oddWins(oddMover, evenMover) & ~oddTaken;
  const evenThreats = evenWins(oddMover, evenMover) & ~evenTaken;
  return {
    oddMine: oddTaken ^ oddMover,
    evenMine: evenTaken ^ evenMover,
    oddTaken,
    evenTaken,
    oddThreats,
    evenThreats,
    empty: position.empty - 1,
    // Threats are good, except just above the other player's, where play seldom gets to them.
    promise:
      bitCount(oddThreats & ~(position.oddThreats << 1)) +
      bitCount(evenThreats & ~(position.evenThreats << 1)),
    next: undefined,
  };
}

/** Puts `child` after all that are as promising, and returns the head of the list. */
function inserted(child: Position, first: Position | undefined): Position {
  if (first === undefined || child.promise > first.promise) {
    child.next = first;
    return child;
  }
  let before = first;
  while (before.next !== undefined && before.next.promise >= child.promise) before = before.next;
  child.next = before.next;
  before.next = child;
  return first;
}
