// The public autograder: `npx backtrack check futoshiki`, or `npx vitest run exercises/futoshiki`.
import {
  autograder,
  overBudget,
  storedGroups,
  withoutSome,
  wrongAnswer,
  type CheckCase,
  type Shrinking,
} from "backtracking-course/autograder";
import cases from "./cases.json" with { type: "json" };
import { cellsOf, search, type Model, type Puzzle } from "./search.js";

export interface Expected {
  solutions: number;
  budget: number;
}

const MAX_CONSTRAINTS = 1000;

function checkedModel(result: unknown, size: number): Model {
  const { domains, constraints, ordering } = Object(result);
  const cells = cellsOf(size);
  const areCells = (list: unknown): list is string[] =>
    Array.isArray(list) &&
    list.length <= cells.length &&
    new Set(list).size === list.length &&
    [...list].every((cell) => cells.includes(cell));
  const isDigit = (value: number) => Number.isInteger(value) && value >= 1 && value <= size;
  for (const cell of cells) {
    const domain = domains?.[cell];
    if (Array.isArray(domain) && domain.length <= size && [...domain].every(isDigit)) continue;
    wrongAnswer(`domains.${cell} must be a list of numbers from 1 to ${size}.`);
  }
  if (!Array.isArray(constraints) || constraints.length > MAX_CONSTRAINTS) {
    wrongAnswer(`constraints must be a list of at most ${MAX_CONSTRAINTS}.`);
  }
  const rules = Array.from(constraints, (rule, i): Model["constraints"][number] => {
    if (areCells(rule?.allDifferent)) return { allDifferent: rule.allDifferent };
    if (areCells(rule?.less) && rule.less.length === 2) return { less: rule.less };
    return wrongAnswer(
      `constraints[${i}] must be allDifferent or less, on different cells of the puzzle.`,
    );
  });
  if (ordering !== "fewest-values" && !(areCells(ordering) && ordering.length === cells.length)) {
    wrongAnswer('ordering must be "fewest-values", or a list with each cell once.');
  }
  return { domains, constraints: rules, ordering };
}

function faultOf(
  { size, givens, signs }: Puzzle,
  grid: Record<string, number>,
): string | undefined {
  const cells = cellsOf(size);
  const changed = Object.keys(givens).find((cell) => grid[cell] !== givens[cell]);
  if (changed) return `${changed} is not its given value`;
  for (const [i, a] of cells.entries()) {
    const twin = cells
      .slice(0, i)
      .find((b) => grid[a] === grid[b] && (a[1] === b[1] || a[3] === b[3]));
    if (twin) return `${twin} and ${a} are equal`;
  }
  const sign = signs.find(([a, b]) => grid[a] >= grid[b]);
  return sign && `${sign[0]} is not less than ${sign[1]}`;
}

function checkGrids(puzzle: Puzzle, grids: Record<string, number>[]): void {
  for (const grid of grids) {
    const fault = faultOf(puzzle, grid);
    const rows = Object.values(grid)
      .join("")
      .match(new RegExp(`.{${puzzle.size}}`, "g"))!;
    if (fault) wrongAnswer(`The model allows the grid ${rows.join(" / ")}, in which ${fault}.`);
  }
}

export const checkCase: CheckCase = async (answer, { args, expected }) => {
  const [puzzle, { solutions, budget }] = [args[0] as Puzzle, expected as Expected];
  const model = checkedModel(await answer.call("model", puzzle), puzzle.size);
  const found = search(puzzle.size, model, budget, solutions + 1);
  checkGrids(puzzle, found.solutions);
  if (found.gaveUp)
    overBudget(
      `The search of this model needs more than its budget of ${budget} nodes. The notebook plots your counts.`,
    );
  if (found.solutions.length < solutions) {
    wrongAnswer(
      `The puzzle has ${solutions} solution(s), and the model only ${found.solutions.length}: it forbids too much.`,
    );
  }
};

const shrinking: Shrinking = {
  simpler({ args }) {
    const puzzle = args[0] as Puzzle;
    const givens = Object.entries(puzzle.givens);
    const fitsInLess =
      givens.length === 0 &&
      puzzle.signs.length < 2 &&
      !String(puzzle.signs).includes(`${puzzle.size}`);
    return [
      ...withoutSome(puzzle.signs).map((signs) => ({ ...puzzle, signs })),
      ...withoutSome(givens).map((fewer) => ({ ...puzzle, givens: Object.fromEntries(fewer) })),
      ...(fitsInLess && puzzle.size > 2 ? [{ ...puzzle, size: puzzle.size - 1 }] : []),
    ].map((smaller) => [smaller]);
  },
  checkResult({ args }, result) {
    const puzzle = args[0] as Puzzle;
    checkGrids(puzzle, search(puzzle.size, checkedModel(result, puzzle.size), 500, 20).solutions);
  },
};

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  shrinking,

  async diagnose(answer) {
    const puzzle: Puzzle = { size: 4, givens: {}, signs: [["r1c1", "r1c2"]] };
    const { constraints } = checkedModel(await answer.call("model", puzzle), 4);
    const groups = constraints.flatMap((rule) =>
      "allDifferent" in rule ? [rule.allDifferent] : [],
    );
    const signs = constraints.flatMap((rule) => ("less" in rule ? [String(rule.less)] : []));
    if (groups.some((group) => group.includes("r1c1") && group.includes("r2c2"))) {
      return "Futoshiki has no boxes: only rows and columns must differ.";
    }
    if (signs.includes("r1c2,r1c1"))
      return "The signs are the wrong way round: the first cell is the smaller.";
    return signs.length === 0
      ? "The model has no less constraints, so the signs are not enforced."
      : undefined;
  },
});
