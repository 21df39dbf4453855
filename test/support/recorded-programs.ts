// Programs whose recordings are hard to draw. Each is a cell, and the call to record.
import type { Recording } from "../../dist/charts/calls/recording.js";
import { recordingOf } from "../cells/recording/cells.js";

const PROGRAMS = {
  fibonacci: [
    `function fibonacci(n: number): number {
  if (n < 2) return n;
  const first = fibonacci(n - 1);
  return first + fibonacci(n - 2);
}`,
    "fibonacci(6)",
  ],
  "a list that is stored and then changed": [
    `function subsets(items: number[]): number[][] {
  const found: number[][] = [];
  const path: number[] = [];
  function extend(from: number): void {
    found.push(path); // this comment is long enough to need a second row, even in the widest layout
    for (let i = from; i < items.length; i++) {
      path.push(items[i]);
      extend(i + 1);
      path.pop();
    }
  }
  extend(0);
  return found;
}`,
    "subsets([3, 5, 8])",
  ],
  "a grid, a set and a map": [
    `const memo = new Map<string, number>();
function routes(grid: number[][], row: number, column: number, seen: Set<string>): number {
  const key = row + "," + column;
  if (row >= grid.length || column >= grid[0].length) return 0;
  if (row === grid.length - 1 && column === grid[0].length - 1) return 1;
  if (memo.has(key)) return memo.get(key)!;
  seen.add(key);
  const count = routes(grid, row + 1, column, seen) + routes(grid, row, column + 1, seen);
  grid[row][column] = count;
  seen.delete(key);
  memo.set(key, count);
  return count;
}`,
    "routes([[0, 0, 0, 0], [0, 0, 0, 0], [0, 0, 0, 0]], 0, 0, new Set())",
  ],
  "too much to show": [
    `class Board {
  cells = range(1, 9).map((row) => range(1, 9).map((column) => (row * column) % 10));
  moves: [number, number][] = [];
  names = { 皇后: "八皇后问题", other: null };
  *fill(row: number): Generator<number> {
    if (row === 9) return;
    const [many, text] = [range(1, 500), "a long text, ".repeat(3)];
    this.cells[row][8 - row] = many.length + text.length;
    this.moves.push([row, 8 - row]);
    yield row;
    yield* this.fill(row + 1);
  }
}
const board = new Board();`,
    "[...board.fill(0)]",
  ],
  "a deep chain, and an exception": [
    `function down(n: number): number {
  if (n === 0) throw new RangeError("the bottom");
  return down(n - 1) + 1;
}
function guard(): string {
  try {
    return String(down(40));
  } catch {
    return "caught";
  }
}`,
    "[guard(), guard].length",
  ],
  callbacks: [
    `function paths(board: string[], row: number, taken: number[]): number {
  if (row === board.length) return 1;
  const free = range(0, 2).filter((column) => board[row][column] === "." && !taken.includes(column));
  return free.reduce((sum, column) => sum + paths(board, row + 1, [...taken, column]), 0);
}`,
    'paths(["..#", "...", "#.."], 0, [])',
  ],
  "no call": ["", "1 + 1"],
};

export type ProgramName = keyof typeof PROGRAMS;

export async function recordedPrograms() {
  const recordings = {} as Record<ProgramName, Recording>;
  for (const [name, [cell, call]] of Object.entries(PROGRAMS))
    recordings[name as ProgramName] = await recordingOf(call, cell);
  return recordings;
}
