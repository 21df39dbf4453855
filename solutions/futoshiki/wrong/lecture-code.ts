// Lecture 05's Sudoku model, pasted in: rows, columns and boxes, and no signs.
/** Cells are named as in the lecture: "r2c3" is row 2, column 3. */
interface Puzzle {
  size: number;
  givens: Record<string, number>;
  /** In each pair, the first cell is less than the second. */
  signs: [string, string][];
}

interface Model {
  /** The values that each cell may take. Every cell needs an entry. */
  domains: Record<string, number[]>;
  constraints: ({ allDifferent: string[] } | { less: [string, string] })[];
  /** "fewest-values", or a list of all the cells in the order to decide them. */
  ordering: "fewest-values" | string[];
}

export function model({ size, givens }: Puzzle): Model {
  const numbers = Array.from({ length: size }, (_, i) => i + 1);
  const rows = numbers.map((row) => numbers.map((column) => `r${row}c${column}`));
  const columns = numbers.map((column) => rows.map((row) => row[column - 1]));
  const boxOf = (cell: string): string =>
    String([cell[1], cell[3]].map((n) => Math.ceil(Number(n) / 2)));
  const boxes = [...new Set(rows.flat().map(boxOf))].map((box) =>
    rows.flat().filter((cell) => boxOf(cell) === box),
  );
  const domains = Object.fromEntries(
    rows.flat().map((cell) => [cell, cell in givens ? [givens[cell]] : numbers]),
  );
  return {
    domains,
    constraints: [...rows, ...columns, ...boxes].map((allDifferent) => ({ allDifferent })),
    ordering: "fewest-values",
  };
}
