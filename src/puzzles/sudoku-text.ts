// The form in which every Sudoku solver takes its puzzle.

export function requireSudoku(puzzle: string): void {
  if (!/^[.1-9]{81}$/.test(puzzle)) {
    throw new RangeError('A Sudoku is 81 characters, each 1 to 9 or "."; readSudokus reads others');
  }
}
