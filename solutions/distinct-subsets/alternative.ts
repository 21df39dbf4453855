// Also right: on the engine, heaviest value first, choosing how many copies of each to take.
import { findAll, range, sumOf } from "backtracking-course";

export function subsets(weights: number[], target: number): number[][] {
  const values = [...new Set(weights)].toSorted((a, b) => b - a);
  const copies = values.map((value) => weights.filter((weight) => weight === value).length);
  const lighter = values.map((value) => sumOf(weights.filter((weight) => weight < value)));
  const total = (counts: readonly number[]): number =>
    sumOf(counts.map((count, i) => count * values[i]));
  const solutions = findAll<number, undefined>({
    choices: (counts) => (counts.length < values.length ? range(0, copies[counts.length]) : []),
    reject(counts, count) {
      const lack = target - total([...counts, count]);
      return (lack < 0 || lack > lighter[counts.length]) && "out of reach";
    },
    isSolution: (counts) => counts.length === values.length && total(counts) === target,
  });
  return [...solutions].map((counts) =>
    counts.flatMap((count, i) => range(1, count).map(() => values[i])),
  );
}
