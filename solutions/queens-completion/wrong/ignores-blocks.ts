// It treats a blocked square as empty.
/** Calls `found` with each completion, until it returns true. */
function search(board: string[], found: (columns: number[]) => boolean): void {
  const columns: number[] = [];

  /** `open` holds, for each row without a queen, the columns that are still safe. */
  function extend(open: { row: number; safe: number[] }[]): boolean {
    if (open.length === 0) return found(columns);
    const next = open.reduce((a, b) => (b.safe.length < a.safe.length ? b : a));
    return next.safe.some((column) => {
      columns[next.row] = column;
      const isClear = (row: number, other: number): boolean =>
        other !== column && Math.abs(other - column) !== Math.abs(row - next.row);
      const rest = open.filter((each) => each !== next);
      return extend(
        rest.map(({ row, safe }) => ({ row, safe: safe.filter((other) => isClear(row, other)) })),
      );
    });
  }

  extend(board.map((squares, row) => ({ row, safe: allowedColumns(squares) })));
}

/** A given queen is just a row with one choice, so it needs no special case in the search. */
function allowedColumns(squares: string): number[] {
  const where = (kind: string): number[] =>
    squares.split("").flatMap((square, i) => (square === kind ? [i] : []));
  const givens = where("Q");
  if (givens.length > 1) return [];
  return givens.length === 1 ? givens : [...where("."), ...where("#")];
}

export function complete(board: string[]): number[] | null {
  let first: number[] | null = null;
  search(board, (columns) => {
    first = columns.map((column) => column + 1);
    return true;
  });
  return first;
}

export function countCompletions(board: string[]): number {
  let count = 0;
  search(board, () => {
    count++;
    return false;
  });
  return count;
}
