// A bound that needs no search, after Victor Allis's rules for Connect Four (1988).
//
// Pair off each column's empty cells from the top down. Whenever I play the lower cell of a pair, my
// opponent can play the upper one. A column may have one cell left over, and those pair up with each
// other. So at best I get the lower cells and the left-over ones. If even they make no four with my
// stones, I cannot win; and if the upper cells make a four for my opponent, I lose.
import {
  EVEN_BOARD,
  evenPlayable,
  hasFour,
  ODD_BOARD,
  ODD_BOTTOM,
  oddPlayable,
} from "./bitboard.js";
import type { Position } from "./position.js";

export const ROWS_1_3_5 = ODD_BOTTOM * 0b010101;

/** Higher than any score. */
const NO_BOUND = 22;

/** The player to move can score no more than this. */
export function pairingBound(position: Position): number {
  const { oddMine, evenMine, oddTaken, evenTaken, oddThreats, evenThreats, empty } = position;
  const oddOpen = oddPlayable(oddTaken);
  const evenOpen = evenPlayable(evenTaken);
  let oddLower = ROWS_1_3_5;
  let evenLower = ROWS_1_3_5 & EVEN_BOARD;

  // An odd number of cells cannot be paired. But a threat in row 3 or 5 has an odd number above it,
  // which will never be played: pair that column's cells from the threat down.
  if (empty & 1) {
    const odd = oddThreats & ROWS_1_3_5 & ~oddOpen;
    const even = evenThreats & ROWS_1_3_5 & ~evenOpen;
    if (odd !== 0) oddLower ^= columnOf(odd);
    else if (even !== 0) evenLower ^= columnOf(even);
    else return NO_BOUND;
  }

  const oddHoped = oddMine | oddOpen | (oddLower & ~oddTaken);
  const evenHoped = evenMine | evenOpen | (evenLower & ~evenTaken);
  // The game ends before I get any cell above a threat that falls to my opponent.
  const oddInTime = below(oddThreats & ~oddHoped);
  const evenInTime = below(evenThreats & ~evenHoped);
  if (hasFour(oddHoped & oddInTime, evenHoped & evenInTime)) return NO_BOUND;
  return hasFour(ODD_BOARD & ~oddHoped, EVEN_BOARD & ~evenHoped) ? -1 : 0;
}

/** The whole column of the highest bit. */
function columnOf(cells: number): number {
  const bit = 31 - Math.clz32(cells);
  return 0b111111 << (bit - (bit % 7));
}

/** In each column, the cells under all of these. Subtracting 1 turns the 0s at the bottom to 1s. */
function below(cells: number): number {
  const stops = cells | (ODD_BOTTOM << 6);
  return (stops - ODD_BOTTOM) & ~stops;
}
