import { range, type Random } from "backtracking-course";
import {
  until,
  withoutOne,
  type Case,
  type Generators,
  type SmallInputs,
} from "backtracking-course/autograder";
import { cellsOf, search, type Puzzle } from "../../exercises/futoshiki/search.js";
import { model } from "./futoshiki.js";
import { model as withFullDomains } from "./wrong/full-domains.js";
import { model as oneStep } from "./wrong/one-step.js";

/** So generous that it only stops a model with next to no constraints. */
const NO_BUDGET = 2000;
const BUDGET = 100;

function solved(puzzle: Puzzle, budget = NO_BUDGET): Case {
  const solutions = search(puzzle.size, model(puzzle), Infinity).solutions.length;
  return { name: "model", args: [puzzle], expected: { solutions, budget } };
}

/** The signs are read from a hidden Latin square, so there is at least one solution. */
function randomPuzzle(random: Random, size: number, givenCount: number, signShare: number): Puzzle {
  const [rows, columns, digits] = [0, 1, 2].map(() => random.shuffled(range(1, size)));
  const cells = cellsOf(size);
  const valueOf = (i: number): number =>
    digits[(rows[Math.floor(i / size)] + columns[i % size]) % size];
  const givens = random
    .shuffled([...cells.keys()])
    .slice(0, givenCount)
    .map((i) => [cells[i], valueOf(i)]);
  const signs = cells
    .flatMap((_, i) => [
      ...((i + 1) % size ? [[i, i + 1]] : []),
      ...(i + size < cells.length ? [[i, i + size]] : []),
    ])
    .filter(() => random.fraction() < signShare)
    .map(([a, b]): [string, string] =>
      valueOf(a) < valueOf(b) ? [cells[a], cells[b]] : [cells[b], cells[a]],
    );
  return { size, givens: Object.fromEntries(givens), signs };
}

const within = (nodes: number, make: typeof model, puzzle: Puzzle): boolean =>
  !search(puzzle.size, make(puzzle), nodes).gaveUp;

function easy(random: Random, size: number, givens: number, signShare: number): Case {
  const isWanted = (puzzle: Puzzle): boolean =>
    puzzle.signs.length >= 5 * signShare && within(30, withFullDomains, puzzle);
  return solved(until(() => randomPuzzle(random, size, givens, signShare), isWanted));
}

/** The reference needs at most a third of the budget, and `worse` more than all of it. */
function separating(random: Random, size: number, worse: typeof model, enough = model): Case {
  const isWanted = (puzzle: Puzzle): boolean =>
    within(BUDGET / 3, model, puzzle) &&
    within(BUDGET / 2, enough, puzzle) &&
    !within(BUDGET, worse, puzzle);
  return solved(
    until(() => randomPuzzle(random, size, 0, 1), isWanted),
    BUDGET,
  );
}

export const generators: Generators = {
  "Latin squares": (random) =>
    [
      [2, 0],
      [3, 1],
      [4, 4],
      [5, 10],
    ].map(([size, givens]) => easy(random, size, givens, 0)),
  inequalities: (random) =>
    [
      [3, 0],
      [3, 1],
      [4, 0],
      [4, 2],
      [5, 4],
    ].map(([size, givens]) => easy(random, size, givens, 0.5)),
  "node budget": (random) => range(1, 2).map(() => separating(random, 6, withFullDomains, oneStep)),
  "tight budget": (random) => range(1, 2).map(() => separating(random, 7, oneStep)),
};

export const small: SmallInputs<Puzzle> = {
  inputs: (random) =>
    range(2, 4).flatMap((size) =>
      range(0, 7).map((i) => randomPuzzle(random, size, i % 3, (i % 2) / 2)),
    ),
  simpler: (puzzle) => [
    ...withoutOne(puzzle.signs).map((signs) => ({ ...puzzle, signs })),
    ...withoutOne(Object.entries(puzzle.givens)).map((givens) => ({
      ...puzzle,
      givens: Object.fromEntries(givens),
    })),
  ],
  solved: (puzzle) => solved(puzzle),
};
