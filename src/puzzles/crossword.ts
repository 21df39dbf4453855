// Fill a crossword from a list of words, using none twice. The grid is a list of rows, with "#" for
// a block, "." for an empty square, and a letter where one is given. Each run of two or more
// squares is a variable, named as in a newspaper: "1 across", "2 down".
import type { Constraint, Model } from "./constraints/index.js";

type Grid = readonly string[];

export interface Slot {
  name: string;
  squares: { row: number; column: number }[];
}

export function crosswordSlots(grid: Grid): Slot[] {
  if (grid.some((row) => row.length !== grid[0].length)) {
    throw new RangeError("The rows of a crossword must all be the same length");
  }
  const isOpen = (row: number, column: number): boolean => (grid[row]?.[column] ?? "#") !== "#";
  const run = (row: number, column: number, down: number, right: number): Slot["squares"] =>
    isOpen(row, column) ? [{ row, column }, ...run(row + down, column + right, down, right)] : [];
  const slots: Slot[] = [];
  let number = 0;
  grid.forEach((text, row) => {
    for (let column = 0; column < text.length; column++) {
      const across = isOpen(row, column - 1) ? [] : run(row, column, 0, 1);
      const down = isOpen(row - 1, column) ? [] : run(row, column, 1, 0);
      if (across.length > 1 || down.length > 1) number++;
      if (across.length > 1) slots.push({ name: `${number} across`, squares: across });
      if (down.length > 1) slots.push({ name: `${number} down`, squares: down });
    }
  });
  return slots;
}

/** Words and given letters may be in either case; the model's values are in capitals. */
export function crosswordModel(grid: Grid, words: readonly string[]): Model<string> {
  const slots = crosswordSlots(grid);
  const capitals = words.map((word) => word.toUpperCase());
  const fitting = ({ squares }: Slot): string[] =>
    capitals.filter(
      (word) =>
        word.length === squares.length &&
        squares.every(({ row, column }, i) =>
          [".", word[i]].includes(grid[row][column].toUpperCase()),
        ),
    );
  const crossings = slots.flatMap((a, i) => slots.slice(0, i).flatMap((b) => crossing(b, a)));
  return {
    domains: Object.fromEntries(slots.map((slot) => [slot.name, fitting(slot)])),
    constraints: [{ name: "the grid", allDifferent: slots.map(({ name }) => name) }, ...crossings],
  };
}

function crossing(a: Slot, b: Slot): Constraint<string>[] {
  return a.squares.flatMap(({ row, column }, i): Constraint<string>[] => {
    const j = b.squares.findIndex((square) => square.row === row && square.column === column);
    const name = `the crossing of ${a.name} and ${b.name}`;
    return j < 0 ? [] : [{ name, on: [a.name, b.name], holds: (x, y) => x[i] === y[j] }];
  });
}

/** The grid with these words written in. */
export function crosswordGrid(grid: Grid, words: Record<string, string>): string[] {
  const letters = grid.map((row) => row.toUpperCase().split(""));
  for (const { name, squares } of crosswordSlots(grid).filter((slot) => slot.name in words)) {
    squares.forEach(({ row, column }, i) => (letters[row][column] = words[name][i]));
  }
  return letters.map((row) => row.join(""));
}

/** What is wrong with the filled grid; `[]` for a solution. Uses neither slots nor search code. */
export function checkCrossword(grid: Grid, words: readonly string[], filled: Grid): string[] {
  const pattern = grid.join("\n").toUpperCase().split("");
  const given = filled.join("\n");
  const keeps = (c: string, i: number): boolean => (c === "." ? given[i] !== "#" : given[i] === c);
  if (given.length !== pattern.length || !pattern.every(keeps)) return ["the grid was changed"];
  const columns = (filled[0] ?? "").split("").map((_, i) => filled.map((row) => row[i]).join(""));
  const runs = [...filled, ...columns].flatMap((line) => line.match(/[^#]{2,}/g) ?? []);
  return runs.flatMap((word, i) => {
    if (!words.some((listed) => listed.toUpperCase() === word)) return `${word} is not in the list`;
    return runs.indexOf(word) < i ? `${word} is used twice` : [];
  });
}
