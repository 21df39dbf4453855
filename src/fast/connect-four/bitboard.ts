// A set of cells, as bits. JavaScript's bit operators work on 32 bits, so a set takes two words: one
// for the odd columns and one for the even. A cell's neighbours to the left and right are then always
// in the other word, and no shift has to carry bits from one word to the next.
//
//            odd word         even word
//   column   1  3  5  7       2  4  6
//            6 13 20 27       6 13 20    always 0, so that no line runs on into the next column
//   row 6    5 12 19 26       5 12 19
//     ⋮
//   row 2    1  8 15 22       1  8 15
//   row 1    0  7 14 21       0  7 14

export const ODD_BOTTOM = 0b0000001_0000001_0000001_0000001;
const EVEN_BOTTOM = 0b0000001_0000001_0000001;
export const ODD_BOARD = ODD_BOTTOM * 0b111111;
export const EVEN_BOARD = EVEN_BOTTOM * 0b111111;

/** The cells of a column. One of the two words is 0. */
export function cellsOf(column: number): { odd: number; even: number } {
  const bits = 0b111111 << (7 * ((column - 1) >> 1));
  return column % 2 === 1 ? { odd: bits, even: 0 } : { odd: 0, even: bits };
}

/** The lowest empty cell of each column. Adding 1 to a column's run of 1s carries up to it. */
export function oddPlayable(taken: number): number {
  return (taken + ODD_BOTTOM) & ODD_BOARD;
}

export function evenPlayable(taken: number): number {
  return (taken + EVEN_BOTTOM) & EVEN_BOARD;
}

/** The cells of the odd columns, empty or not, that make a four with three of these stones. */
export function oddWins(odd: number, even: number): number {
  return wins(odd, even << 7, even) & ODD_BOARD;
}

export function evenWins(odd: number, even: number): number {
  return wins(even, odd, odd >> 7) & EVEN_BOARD;
}

/** Every four that is not vertical has a stone in each word. */
export function hasFour(odd: number, even: number): boolean {
  return ((oddWins(odd, even) & odd) | (even & (even << 1) & (even << 2) & (even << 3))) !== 0;
}

/**
 * `left` and `right` hold, at each cell's own bit, its neighbours on those sides. A shift by 1 looks
 * one row further, and a shift by 7 looks two columns further. Along the line a b c _ d e f, the gap
 * completes a four if `b & c & (a | d)`, or if `d & e & (f | c)`.
 */
function wins(own: number, left: number, right: number): number {
  const vertical = (own << 1) & (own << 2) & (own << 3);
  const level =
    ((own << 7) & left & ((left << 7) | right)) | ((own >> 7) & right & ((right >> 7) | left));
  const lowLeft = left << 1;
  const highRight = right >> 1;
  const rising =
    ((own << 9) & lowLeft & ((left << 10) | highRight)) |
    ((own >> 9) & highRight & ((right >> 10) | lowLeft));
  const highLeft = left >> 1;
  const lowRight = right << 1;
  const falling =
    ((own << 5) & highLeft & ((left << 4) | lowRight)) |
    ((own >> 5) & lowRight & ((right >> 4) | highLeft));
  return vertical | level | rising | falling;
}
