// Sudokus to time, all with one solution.
import { Random, range, solveSudoku } from "../dist/index.js";

/** Found by changing a few givens at a time, and keeping the changes that forced more guesses. */
const HARD = [
  "..94...36.4..7.9...7..3..4.2....3.......62.....6.....5..3.5....5....6.........4.8",
  "7.5.2..3....1.....6..439...3.........9.....7.....9.54.5...8..9..13....6.9.4...7..",
  ".5...7..2..6.5..7....9.6.4.31.......6...9.7.......4.2......8.5..3......19..3.....",
  "......8..82.5.1...4....9....4.6.......6..7.912.7.5.....3..6.7.2.........7.43.....",
  ".4..36.....6.4...........1.3...859....7..9.5.8..67..........7.2...4.8.3.9......8.",
  "9.1.3..8......9...62.1..34.2...9.......2...3139..6.............1..6..7...6...7..4",
  "..3..8....5..69...2..4...6...2..3..6.9.6...2......59.84........3..5.....8...76...",
  ".4.2........7....89.....2.37....1..61....6..5..68..3....3..8..18.....53.....4....",
  ".....2.84...........493.6....7..5....2.6....5..6....1.8...1.......48..71.43......",
];

/** The same puzzle with its digits relabelled, its lines shuffled, and perhaps transposed. */
export function disguised(puzzle: string, random: Random): string {
  const three = (): number[] => random.shuffled([0, 1, 2]);
  const order = (): number[] => three().flatMap((band) => three().map((line) => 3 * band + line));
  const [rows, columns, digits] = [order(), order(), random.shuffled(range(1, 9))];
  const [down, across] = random.shuffled([9, 1]);
  return rows
    .flatMap((row) => columns.map((column) => puzzle[row * down + column * across]))
    .map((cell) => (cell === "." ? cell : digits[Number(cell) - 1]))
    .join("");
}

export function hardSudokus(count: number, random: Random): string[] {
  return range(1, count).map((i) => disguised(HARD[i % HARD.length], random));
}

/** Puzzles with no given to spare. Most of them need a guess or two, or none. */
export function ordinarySudokus(count: number, random: Random): string[] {
  return range(1, count).map(() => {
    const start = disguised(HARD[0].slice(0, 36).padEnd(81, "."), random);
    let puzzle = solveSudoku(start)!.solution;
    for (const cell of random.shuffled(range(0, 80))) {
      const fewer = `${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`;
      if (solveSudoku(fewer)!.isUnique) puzzle = fewer;
    }
    return puzzle;
  });
}
