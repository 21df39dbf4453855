// Also right: on the engine, with the rows sorted once by how many squares they offer.
import { explore, findFirst, range, type Problem } from "backtracking-course";

type Square = { row: number; column: number };

function problemFor(board: string[]): Problem<Square> {
  const offers = board.map((text, i): Square[] => {
    const queens = text.split("Q").length - 1;
    const fits = (column: number): boolean =>
      queens < 2 && text[column - 1] === (queens ? "Q" : ".");
    return range(1, text.length)
      .filter(fits)
      .map((column) => ({ row: i + 1, column }));
  });
  const rows = offers.toSorted((a, b) => a.length - b.length);
  const clash = (a: Square, b: Square): boolean =>
    a.column === b.column || Math.abs(a.row - b.row) === Math.abs(a.column - b.column);
  return {
    choices: (path) => (rows[path.length] ?? []).toReversed(),
    reject: (path, square) => path.some((other) => clash(square, other)) && "attacked",
    isSolution: (path) => path.length === board.length,
  };
}

export const complete = (board: string[]): number[] | null =>
  findFirst(problemFor(board))
    .solution?.toSorted((a, b) => a.row - b.row)
    .map(({ column }) => column) ?? null;

export const countCompletions = (board: string[]): number =>
  explore(problemFor(board)).stats.solutions;
