// Connect Four, solved exactly. Lecture 10 builds this search one idea at a time. Null windows,
// skipping moves that lose at once, and ordering by threats are as in Pascal Pons's tutorial.
//
//   solveConnectFour("4455").score   // 18: the player to move wins with their 4th stone
import { bitCount } from "../bits.js";
import { evenPlayable, oddPlayable } from "./bitboard.js";
import { pairingBound } from "./pairing.js";
import {
  canWinAtOnce,
  children,
  dropped,
  hasRoom,
  isLost,
  positionOf,
  type Position,
} from "./position.js";
import { CENTRE_FIRST, requireConnectFour, scoreOfWin } from "../../games/connect-four.js";
import { Table } from "./table.js";

export interface ConnectFourResult {
  /** For the player to move: 0 for a draw, or 22 less the winner's stones, negated for a loss. */
  score: number;
  /** Calls of the search. Every position starts with an empty table, so this never varies. */
  nodes: number;
}

export interface ConnectFourOptions {
  /** Called with the nodes so far, many times a second. To give up, throw from it. */
  onProgress?: (nodes: number) => void;
}

export const NODES_A_REPORT = 2 ** 16;

/** The exact score of a position. From 16 stones on it takes milliseconds; near the opening, far longer. */
export function solveConnectFour(
  position: string,
  { onProgress }: ConnectFourOptions = {},
): ConnectFourResult {
  requireConnectFour(position);
  const solver = new Solver(onProgress);
  return { score: solver.scoreOf(positionOf(position)), nodes: solver.nodes };
}

export interface BestMove {
  column: number;
  score: number;
}

/** The most central of the moves that achieve the exact score. The board must not be full. */
export function bestMove(position: Position, onProgress: () => void): BestMove {
  const solver = new Solver(onProgress);
  const score = solver.scoreOf(position);
  const achievesIt = (column: number): boolean =>
    hasRoom(position, column) && solver.isAtMost(dropped(position, column), 0 - score);
  return { column: CENTRE_FIRST.find(achievesIt)!, score };
}

class Solver {
  nodes = 0;
  private readonly table = new Table();

  constructor(private readonly onProgress?: (nodes: number) => void) {}

  /** A binary search for the score, by asking only whether it is above some target. */
  scoreOf(position: Position): number {
    let low = scoreOfLoss(position.empty);
    let high = scoreOfWin(position.empty);
    if (canWinAtOnce(position)) return high;
    while (low < high) {
      const target = (low + high) >> 1;
      const bound = this.search(position, target);
      if (bound > target) low = bound;
      else high = bound;
    }
    return low;
  }

  /** For a position after one more move than the one given to `scoreOf`. That move may have won. */
  isAtMost(position: Position, target: number): boolean {
    if (isLost(position)) return true;
    if (position.empty === 0) return target >= 0;
    if (canWinAtOnce(position)) return scoreOfWin(position.empty) <= target;
    return this.search(position, target) <= target;
  }

  /**
   * Is the score above `target`? A result above it is a lower bound, and any other is an upper bound.
   * The player to move must not be able to win at once.
   */
  private search(position: Position, target: number): number {
    if (++this.nodes % NODES_A_REPORT === 0) this.onProgress?.(this.nodes);
    const { oddTaken, evenTaken, oddThreats, evenThreats, empty } = position;

    // Block a threat that can be played, and never play just under one.
    let oddMoves = oddPlayable(oddTaken);
    let evenMoves = evenPlayable(evenTaken);
    if ((oddMoves & oddThreats) | (evenMoves & evenThreats)) {
      oddMoves &= oddThreats;
      evenMoves &= evenThreats;
      if (bitCount(oddMoves) + bitCount(evenMoves) > 1) return scoreOfLoss(empty);
    }
    oddMoves &= ~(oddThreats >> 1);
    evenMoves &= ~(evenThreats >> 1);
    if ((oddMoves | evenMoves) === 0) return scoreOfLoss(empty);
    if (empty <= 2) return 0;

    // Neither player wins with their next stone, and that bounds the score on both sides.
    const least = scoreOfLoss(empty - 2);
    if (least > target) return least;
    const most = scoreOfWin(empty - 2);
    if (most <= target) return most;
    // Pairing proves a bound of 0 or −1, which is no use against a lower target.
    if (target >= -1) {
      const bound = pairingBound(position);
      if (bound <= target) return bound;
    }

    // In these sums my stones count twice and the others once. No two positions give the same.
    const oddKey = position.oddMine + oddTaken;
    const evenKey = position.evenMine + evenTaken;
    const known = this.table.boundFor(oddKey, evenKey, target);
    if (known !== undefined) return known;

    let best = least;
    let child = children(position, oddMoves, evenMoves);
    for (; child !== undefined && best <= target; child = child.next) {
      // I score above `target` just when my opponent does not score above −1 − `target`.
      best = Math.max(best, 0 - this.search(child, -1 - target));
    }
    this.table.store(oddKey, evenKey, best, best > target);
    return best;
  }
}

/** The score of a loss to the opponent's next stone. `-x` could be −0, which is a slow float. */
function scoreOfLoss(empty: number): number {
  return 0 - scoreOfWin(empty - 1);
}
