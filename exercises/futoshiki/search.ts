// The search that the judge runs on your model: the library's, with full propagation, to the end.
import { fewestValuesFirst, findAll, range, satisfy, type Ordering } from "backtracking-course";

export interface Puzzle {
  size: number;
  givens: Record<string, number>;
  signs: [string, string][];
}

export interface Model {
  domains: Record<string, number[]>;
  constraints: ({ allDifferent: string[] } | { less: [string, string] })[];
  ordering: "fewest-values" | string[];
}

export function cellsOf(size: number): string[] {
  return range(1, size).flatMap((row) => range(1, size).map((column) => `r${row}c${column}`));
}

/** Stops at `maxNodes`, or once it has `maxSolutions`. Ties between cells go to reading order. */
export function search(
  size: number,
  { domains, constraints, ordering }: Model,
  maxNodes: number,
  maxSolutions = Infinity,
): { solutions: Record<string, number>[]; nodes: number; gaveUp: boolean } {
  const cells = cellsOf(size);
  const places = ordering === "fewest-values" ? [] : ordering.map((cell) => cells.indexOf(cell));
  const asListed: Ordering = ({ settled }) => places.find((place) => settled[place] < 0)!;
  const problem = satisfy<number>(
    {
      domains: Object.fromEntries(cells.map((cell) => [cell, domains[cell]])),
      constraints: constraints.map((rule) =>
        "less" in rule ? { on: rule.less, holds: (a, b) => a < b } : rule,
      ),
    },
    { ordering: ordering === "fewest-values" ? fewestValuesFirst : asListed },
  );
  const paths = findAll(problem, { maxNodes });
  const solutions: Record<string, number>[] = [];
  for (const path of paths) if (solutions.push(problem.valuesAfter(path)) >= maxSolutions) break;
  return { solutions, nodes: paths.stats.nodes, gaveUp: paths.stats.status === "node-limit" };
}
