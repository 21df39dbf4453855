// It places the given queens first, and never checks them against each other.
function search(board: string[], found: (columns: number[]) => boolean): void {
  const columns = board.map(() => -1);
  const attacks = (row: number, column: number, other: number, i: number): boolean =>
    other >= 0 && i !== row && (other === column || Math.abs(other - column) === Math.abs(row - i));
  if (board.some((squares) => /Q.*Q/.test(squares))) return;
  board.forEach((squares, row) => (columns[row] = squares.indexOf("Q")));

  function extend(row: number): boolean {
    if (row === board.length) return found(columns);
    if (board[row].includes("Q")) return extend(row + 1);
    for (let column = 0; column < board.length; column++) {
      if (board[row][column] === "#" || columns.some((other, i) => attacks(row, column, other, i)))
        continue;
      columns[row] = column;
      if (extend(row + 1)) return true;
      columns[row] = -1;
    }
    return false;
  }

  extend(0);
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
