// It supposes that the cells of a sign differ by two or more.
/** Cells are named as in the lecture: "r2c3" is row 2, column 3. */
interface Puzzle {
  size: number;
  givens: Record<string, number>;
  /** In each pair, the first cell is less than the second. */
  signs: [string, string][];
}

interface Model {
  /** The values that each cell may take. Every cell needs an entry. */
  domains: Record<string, number[]>;
  constraints: ({ allDifferent: string[] } | { less: [string, string] })[];
  /** "fewest-values", or a list of all the cells in the order to decide them. */
  ordering: "fewest-values" | string[];
}

export function model({ size, givens, signs }: Puzzle): Model {
  const numbers = Array.from({ length: size }, (_, i) => i + 1);
  const rows = numbers.map((row) => numbers.map((column) => `r${row}c${column}`));
  const columns = numbers.map((column) => rows.map((row) => row[column - 1]));
  const domains = Object.fromEntries(
    rows.flat().map((cell) => [cell, cell in givens ? [givens[cell]] : numbers]),
  );
  tighten(domains, signs);
  return {
    domains,
    constraints: [
      ...[...rows, ...columns].map((allDifferent) => ({ allDifferent })),
      ...signs.map((less) => ({ less })),
    ],
    ordering: "fewest-values",
  };
}

/** If a < b, then a is below the most that b can be, and b is above the least that a can be. */
function tighten(domains: Record<string, number[]>, signs: [string, string][]): void {
  const total = (): number => Object.values(domains).flat().length;
  for (let before = Infinity; total() < before;) {
    before = total();
    for (const [a, b] of signs) {
      domains[a] = domains[a].filter((value) => value < Math.max(...domains[b]) - 1);
      domains[b] = domains[b].filter((value) => value > Math.min(...domains[a]));
    }
  }
}
