import { queenAttacks, range, type Random } from "backtracking-course";
import {
  until,
  type Case,
  type Generators,
  type SmallInputs,
} from "backtracking-course/autograder";
import { complete, countCompletions } from "./queens-completion.js";

type Board = string[];

const toCount = (board: Board): Case => ({
  name: "countCompletions",
  args: [board],
  expected: countCompletions(board),
});
const toComplete = (board: Board): Case => ({
  name: "complete",
  args: [board],
  expected: complete(board) && true,
});

const grid = (n: number, squareAt: (row: number, column: number) => string): Board =>
  range(1, n).map((row) =>
    range(1, n)
      .map((column) => squareAt(row, column))
      .join(""),
  );

function withQueen(board: Board, row: number, column: number): Board {
  return board.with(
    row - 1,
    board[row - 1]
      .split("")
      .with(column - 1, "Q")
      .join(""),
  );
}

function scattered(random: Random, n: number, givens: number): Board {
  let board = grid(n, () => (random.fraction() < 0.15 ? "#" : "."));
  for (const row of random.shuffled(range(1, n)).slice(0, givens))
    board = withQueen(board, row, random.integer(1, n));
  return board;
}

/** A board on which the blocks rule some completions out, and which has, or has not, any left. */
function telling(random: Random, n: number, givens: number, isSolvable: boolean): Board {
  return until(
    () => scattered(random, n, givens),
    (board) => {
      const [count, unblocked] = [board, board.map((row) => row.replaceAll("#", "."))].map(
        countCompletions,
      );
      return count > 0 === isSolvable && count < unblocked;
    },
  );
}

/** A random solution: place safe queens at random, and start again when stuck. */
function planted(random: Random, n: number): number[] {
  const columns = range(1, n);
  for (;;) {
    const placement: number[] = [];
    for (const row of columns) {
      const isSafe = (column: number): boolean =>
        placement.every((other, i) => other !== column && Math.abs(other - column) !== row - i - 1);
      const safe = columns.filter(isSafe);
      if (safe.length === 0) break;
      placement.push(random.pick(safe));
    }
    if (placement.length === n) return placement;
  }
}

/** Every row but one is given, and the free row has a safe square: only the givens are at fault. */
function clashing(random: Random, n: number, inOneRow: boolean): Board {
  const solution = planted(random, n);
  if (inOneRow) {
    const row = solution.indexOf(1) + 1;
    return withQueen(
      withQueen(
        grid(n, () => "."),
        row,
        1,
      ),
      row,
      random.integer(2, n),
    );
  }
  const spoilt = until(
    () => solution.with(random.integer(1, n - 1), random.integer(1, n)),
    (columns) =>
      queenAttacks(columns).length > 0 && queenAttacks(columns).every(([upper]) => upper > 1),
  );
  return grid(n, (row, column) => (row > 1 && spoilt[row - 1] === column ? "Q" : "."));
}

/** The open rows are at the top, where a search in row order meets them first. */
function manyGivens(random: Random, n: number): Board {
  const solution = planted(random, n);
  return grid(n, (row, column) => (row > 10 && solution[row - 1] === column ? "Q" : "."));
}

/** Open rows at both ends, and between them rows that offer one square or two. */
function tightRows(random: Random, n: number): Board {
  const solution = planted(random, n);
  const decoys = solution.map((column, i) => (i % 4 === 0 ? random.integer(1, n) : column));
  const isOpen = (row: number): boolean => row <= 8 || row > n - 2;
  return grid(n, (row, column) =>
    isOpen(row) || [solution[row - 1], decoys[row - 1]].includes(column) ? "." : "#",
  );
}

export const generators: Generators = {
  "one completion": (random) =>
    [
      [4, 0, 1],
      [5, 1, 0],
      [5, 1, 1],
      [6, 0, 1],
      [7, 1, 0],
      [8, 2, 1],
    ].map(([n, givens, solvable]) => toComplete(telling(random, n, givens, solvable === 1))),
  counting: (random) =>
    [
      [4, 0, 1],
      [5, 1, 0],
      [5, 0, 1],
      [6, 0, 1],
      [7, 1, 1],
      [8, 1, 1],
    ].map(([n, givens, solvable]) => toCount(telling(random, n, givens, solvable === 1))),
  "clashing givens": (random) => [
    ...[5, 6]
      .flatMap((n) => [clashing(random, n, false), clashing(random, n + 2, true)])
      .map(toCount),
    ...[7, 8].map((n) => toCount(telling(random, n, 1, true))),
  ],
  "many givens": (random) =>
    [20, 22]
      .map((n) => manyGivens(random, n))
      .flatMap((board) => [toCount(board), toComplete(board)]),
  "tight rows": (random) =>
    [24, 26]
      .map((n) => tightRows(random, n))
      .flatMap((board) => [toCount(board), toComplete(board)]),
};

export const small: SmallInputs<{ board: Board; counting: boolean }> = {
  inputs: (random) =>
    range(1, 7).flatMap((n) =>
      range(0, 11).map((i) => ({ board: scattered(random, n, i % 3), counting: i % 2 === 0 })),
    ),
  simpler: ({ board, counting }) =>
    board.flatMap((text, row) =>
      [...text.matchAll(/[Q#]/g)].map(({ index }) => ({
        board: board.with(row, text.split("").with(index, ".").join("")),
        counting,
      })),
    ),
  solved: ({ board, counting }) => (counting ? toCount : toComplete)(board),
};
