// What the fast Sudoku solver looks up instead of working out.
//
// A band is three rows of the grid, side by side in one number: bit 9 × row + column. A triad is
// the three cells that a row shares with a box. A digit goes once in each row of a band and once in
// each box, so the triads that hold it stand like three rooks on a 3 × 3 board. A stack is three
// boxes, one above another.
//
// `0o` begins a number in base 8, where a digit is three bits: 0o007 is a triad, and 0o777 a row.

/** Multiplying a set of columns by this repeats it in all three rows of a band. */
const EVERY_ROW = 1 | (1 << 9) | (1 << 18);

/** The six ways to put three rooks on a 3 × 3 board, a row to each group of bits. */
const ROOKS = [
  0b001_010_100, 0b001_100_010, 0b010_001_100, 0b010_100_001, 0b100_001_010, 0b100_010_001,
];

function tableOf(size: number, entry: (index: number) => number): Int32Array {
  return Int32Array.from({ length: size }, (_, index) => entry(index));
}

/** Of these squares of a 3 × 3 board, those that are part of some way to put three rooks on them. */
const USABLE: Int32Array = tableOf(512, (squares) =>
  ROOKS.reduce((usable, rooks) => ((rooks & squares) === rooks ? usable | rooks : usable), 0),
);

/** For the places of a digit in a row: the triads that have one. */
const TRIADS: Int32Array = tableOf(
  512,
  (row) => (row & 0o007 ? 1 : 0) | (row & 0o070 ? 2 : 0) | (row & 0o700 ? 4 : 0),
);

/** For the triads of a band that a digit might be in: the cells of those that are usable. */
const USABLE_CELLS: Int32Array = tableOf(512, (triads) => {
  let cells = 0;
  for (let triad = 0; triad < 9; triad++) {
    if (USABLE[triads] & (1 << triad)) cells |= 0b111 << (3 * triad);
  }
  return cells;
});

/** For the columns of a stack that a digit might be in, band by band: the usable, nine bits a band. */
const USABLE_COLUMNS: Int32Array = tableOf(512, (columns) => {
  const usable = USABLE[columns];
  return (usable & 0o007) | ((usable & 0o070) << 6) | ((usable & 0o700) << 12);
});

/** For the places of a digit in a row: the same if there is only one, and otherwise none. */
const IF_ALONE: Int32Array = tableOf(512, (row) => (row & (row - 1) ? 0 : row));

/** For a cell of a band: the other cells of its row and its box. */
const PEERS: Int32Array = tableOf(27, (cell) => {
  const row = 0o777 << (cell - (cell % 9));
  const box = (0b111 * EVERY_ROW) << ((cell % 9) - (cell % 3));
  return (row | box) & ~(1 << cell);
});

/** For a cell of a band: the three cells of its column, in any band. */
const COLUMN: Int32Array = tableOf(27, (cell) => EVERY_ROW << (cell % 9));

export const tables = { EVERY_ROW, TRIADS, USABLE_CELLS, USABLE_COLUMNS, IF_ALONE, PEERS, COLUMN };
