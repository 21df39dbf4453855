// Fill a crossword from a list of words, using none twice. The grid is a list of rows, with "#" for
// a block, "." for an empty square, and a letter where one is given. Each run of two or more
// squares is a variable, named as in a newspaper: "1 across", "2 down".
import { NO_ANSWER } from "../search/path.js";
import type { Constraint, Model } from "./constraints/model.js";

type Grid = readonly string[];

export interface Slot {
  name: string;
  squares: { row: number; column: number }[];
}

function requireGrid(grid: Grid): void {
  if (grid.some((row) => row.length !== grid[0].length)) {
    throw new RangeError("The rows of a crossword must all be the same length");
  }
  const [stranger] = /[^#.\p{L}\d]/u.exec(grid.join("")) ?? [];
  if (stranger) {
    throw new RangeError(
      `A crossword has "#", "." and letters, but not ${JSON.stringify(stranger)}`,
    );
  }
}

/** In capitals, and without the space or "\r" that a word read from a file may have at its end. */
function inCapitals(words: readonly string[]): string[] {
  return words.map((word) => word.trim().toUpperCase());
}

export function crosswordSlots(grid: Grid): Slot[] {
  requireGrid(grid);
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
  const written = crosswordGrid(
    grid,
    Object.fromEntries(slots.map(({ name, squares }) => [name, "#".repeat(squares.length)])),
  );
  const lonely = written.findIndex((row) => row.includes("."));
  if (lonely >= 0) throw new RangeError(`Row ${lonely + 1} has an empty square that is in no word`);
  const capitals = inCapitals(words).filter((word) => !/[#.]/.test(word));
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
    if (words[name].length !== squares.length) {
      throw new RangeError(`${name} has ${squares.length} squares, so ${words[name]} does not fit`);
    }
    squares.forEach(({ row, column }, i) => (letters[row][column] = words[name][i]));
  }
  return letters.map((row) => row.join(""));
}

/** What is wrong with the filled grid; `[]` for a solution. Uses neither slots nor search code. */
export function checkCrossword(grid: Grid, words: readonly string[], filled: Grid): string[] {
  requireGrid(grid);
  if (!filled) return [NO_ANSWER];
  const [pattern, rows] = [grid, filled].map((each) => each.map((row) => row.toUpperCase()));
  const keeps = (marks: string, row: number): boolean =>
    rows[row].length === marks.length &&
    marks
      .split("")
      .every((mark, i) => (mark === "." ? rows[row][i] !== "#" : rows[row][i] === mark));
  if (rows.length !== pattern.length || !pattern.every(keeps)) return ["the grid was changed"];
  if (rows.some((row) => row.includes("."))) return ["some square is still empty"];
  const columns = (rows[0] ?? "").split("").map((_, i) => rows.map((row) => row[i]).join(""));
  const runs = [...rows, ...columns].flatMap((line) => line.match(/[^#]{2,}/g) ?? []);
  const listed = new Set(inCapitals(words));
  return runs.flatMap((word, i) => {
    if (!listed.has(word)) return `${word} is not in the list`;
    return runs.indexOf(word) < i ? `${word} is used twice` : [];
  });
}
