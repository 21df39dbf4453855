// `backtrack solve`, as whole commands, on generated inputs small and large.
import { distancesBetween, Random, range, solveSudoku, sumOf } from "../dist/index.js";
import { backtrack } from "./grading.js";
import { medianTime, type Row } from "./measure.js";

const random = new Random("bench");

/** A puzzle with one solution and no given to spare. */
function minimalSudoku(): string {
  let puzzle = solveSudoku(random.shuffled(range(1, 9)).join("").padEnd(81, "."))!.solution;
  for (const cell of random.shuffled(range(0, 80))) {
    const fewer = `${puzzle.slice(0, cell)}.${puzzle.slice(cell + 1)}`;
    if (solveSudoku(fewer)!.isUnique) puzzle = fewer;
  }
  return puzzle;
}

export async function solving(): Promise<Row[]> {
  const sudokus = range(1, 20).map(minimalSudoku);
  const road = (points: number): string =>
    distancesBetween(random.shuffled(range(0, points ** 2)).slice(0, points)).join(" ");
  const weights = range(1, 24).map(() => random.integer(1, 100_000));
  const half = String(Math.floor(sumOf(weights) / 2));
  const jobs: [string, string[], string?][] = [
    ["1 Sudoku", ["sudoku"], sudokus[0]],
    [
      "1,000 Sudokus",
      ["sudoku"],
      range(0, 999)
        .map((i) => sudokus[i % 20])
        .join("\n"),
    ],
    ["count 8 queens", ["queens", "8", "--count"]],
    ["count 13 queens", ["queens", "13", "--count"]],
    ["turnpike, 100 points", ["turnpike"], road(100)],
    ["turnpike, 1,000 points", ["turnpike"], road(1000)],
    ["subset sum, 24 weights", ["subset-sum", "--target", half], weights.join(" ")],
    ["SEND + MORE = MONEY", ["cryptarithm", "SEND + MORE = MONEY"]],
  ];
  const rows: Row[] = [];
  for (const [job, args, input] of jobs) {
    const milliseconds = await medianTime(3, () => backtrack(["solve", ...args], input));
    rows.push({ job: `solve: ${job}`, milliseconds });
  }
  return rows;
}
