// Also right: it bounds each cell by the longest chains of signs below and above it, adds the signs
// that follow from two others, and lists everything the other way round.
import { range } from "backtracking-course";

type Sign = [string, string];

export function model(puzzle: {
  size: number;
  givens: Record<string, number>;
  signs: Sign[];
}): object {
  const { size, givens, signs } = puzzle;
  const least = (cell: string): number =>
    givens[cell] ?? Math.max(1, ...signs.filter(([, b]) => b === cell).map(([a]) => least(a) + 1));
  const most = (cell: string): number =>
    givens[cell] ??
    Math.min(size, ...signs.filter(([a]) => a === cell).map(([, b]) => most(b) - 1));
  const domains: Record<string, number[]> = {};
  const constraints: object[] = signs.flatMap(([a, b]) => [
    { less: [a, b] },
    ...signs.filter(([c]) => c === b).map(([, d]) => ({ less: [a, d] })),
  ]);
  const downwards = range(1, size).toReversed();
  for (const i of downwards) {
    for (const j of downwards)
      domains[`r${j}c${i}`] = range(least(`r${j}c${i}`), most(`r${j}c${i}`)).toReversed();
    constraints.push(
      { allDifferent: downwards.map((j) => `r${j}c${i}`) },
      { allDifferent: downwards.map((j) => `r${i}c${j}`) },
    );
  }
  return { ordering: "fewest-values", constraints, domains };
}
