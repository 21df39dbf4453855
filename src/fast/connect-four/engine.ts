// A player that always replies in time. It plays perfectly if the exact solver is quick enough.
// Early in a game it is not, and then the player looks some moves ahead and guesses.
//
//   chooseMove("4455", 1000)   // { column: 3, score: 18 }
//   chooseMove("", 1000)       // { column: 4, depth: 11 }, or less deep on a slower computer
import { CELLS, CENTRE_FIRST, requireConnectFour } from "../../games/connect-four.js";
import { alphaBeta, type Game } from "../../games/index.js";
import { bitCount } from "../bits.js";
import { cellsOf, evenWins, oddWins } from "./bitboard.js";
import { ROWS_1_3_5 } from "./pairing.js";
import { canWinAtOnce, dropped, hasRoom, positionOf, type Position } from "./position.js";
import { bestMove, type BestMove } from "./solver.js";

/** A guess, after trying every line of `depth` stones. */
export interface GuessedMove {
  column: number;
  depth: number;
}

/** The rest of the time is kept for guessing. */
const SHARE_FOR_SOLVING = 0.7;
const OUT_OF_TIME = Symbol("the exact solver is too slow here");
/** More than any guess. */
const WIN = 1000;
const CENTRE = cellsOf(4).even;
const BESIDE_CENTRE = cellsOf(3).odd | cellsOf(5).odd;

export function chooseMove(moves: string, milliseconds: number): BestMove | GuessedMove {
  requireConnectFour(moves);
  if (moves.length === CELLS) throw new RangeError("The board is full, so there is no move");
  const position = positionOf(moves);
  const deadline = performance.now() + SHARE_FOR_SOLVING * milliseconds;
  try {
    return bestMove(position, () => {
      if (performance.now() > deadline) throw OUT_OF_TIME;
    });
  } catch (thrown) {
    if (thrown !== OUT_OF_TIME) throw thrown;
    return guessMove(position, (1 - SHARE_FOR_SOLVING) * milliseconds);
  }
}

/** Iterative deepening: the last search that finishes gives the move. Nobody can win at once. */
export function guessMove(start: Position, milliseconds: number): GuessedMove {
  const deadline = performance.now() + milliseconds;
  const sign = (position: Position): number => (position.empty % 2 === 0 ? 1 : -1);
  const game: Game<Position, number> = {
    start,
    // A game counts as over one stone early, when the player to move can win.
    moves: (position) =>
      canWinAtOnce(position) ? [] : CENTRE_FIRST.filter((column) => hasRoom(position, column)),
    play: dropped,
    isMaxTurn: (position) => sign(position) > 0,
    score: (position) => (position.empty === 0 ? 0 : sign(position) * (WIN + position.empty)),
  };
  const evaluate = (position: Position): number => sign(position) * advantage(position);
  let best = { column: alphaBeta(game, { depth: 1, evaluate }).move!, depth: 1 };
  for (let depth = 2; depth <= start.empty; depth++) {
    const maxMilliseconds = Math.max(1, deadline - performance.now());
    const { value, move } = alphaBeta(game, { depth, evaluate, maxMilliseconds });
    if (value === undefined) break;
    best = { column: move!, depth };
  }
  return best;
}

/** A guess at how far ahead the player to move is. */
function advantage({ oddMine, evenMine, oddTaken, evenTaken, empty }: Position): number {
  function strength(odd: number, even: number, isFirstPlayer: boolean): number {
    const oddThreats = oddWins(odd, even) & ~oddTaken;
    const evenThreats = evenWins(odd, even) & ~evenTaken;
    // As the board fills, rows 1, 3 and 5 tend to go to the first player, and the rest to the second.
    const ownRows = isFirstPlayer ? ROWS_1_3_5 : ~ROWS_1_3_5;
    const threats = bitCount(oddThreats) + bitCount(evenThreats);
    const goodThreats = bitCount(oddThreats & ownRows) + bitCount(evenThreats & ownRows);
    // A stone is worth 0, 1, 2 or 3, from the edge to the centre.
    const stones = bitCount(even) + 2 * (bitCount(odd & BESIDE_CENTRE) + bitCount(even & CENTRE));
    return stones + 3 * threats + 6 * goodThreats;
  }
  const amFirst = empty % 2 === 0;
  return (
    strength(oddMine, evenMine, amFirst) -
    strength(oddTaken ^ oddMine, evenTaken ^ evenMine, !amFirst)
  );
}
