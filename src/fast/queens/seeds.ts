// Splits the n-queens puzzle into parts, and keeps one part from each family of symmetric ones.
//
// A seed places the queens of two rows and two columns beside the middle of the board. Turning or
// reflecting the board takes those four lines to each other, so it takes seeds to seeds, and seeds
// of one family have equally many completions. Queens near the middle also attack the most.

/** A row and a column, counted from 0. */
export type Square = readonly [row: number, column: number];

export interface Seed {
  /** A queen who stands where two of the lines cross is listed twice. */
  queens: Square[];
  /** How many seeds this one stands for: 8, or fewer if it is symmetric itself. */
  weight: number;
}

export function queenSeeds(n: number): Seed[] {
  const near = Math.max(0, Math.floor(n / 2) - 1);
  const far = n - 1 - near;
  const squaresOnLine = [
    (at: number): Square => [at, near],
    (at: number): Square => [at, far],
    (at: number): Square => [near, at],
    (at: number): Square => [far, at],
  ];
  const seeds: Seed[] = [];

  /** `places` says how far along each line its queen stands. */
  function extend(places: number[], queens: Square[]): void {
    if (places.length === 4) {
      const weight = weightOf(n, places);
      if (weight > 0) seeds.push({ queens, weight });
      return;
    }
    // A seed is kept only if it is the least of its family, so no later place is below the first.
    const margin = places[0] ?? 0;
    for (let at = margin; at < n - margin; at++) {
      const queen = squaresOnLine[places.length](at);
      if (queens.every((other) => !attacks(queen, other))) {
        extend([...places, at], [...queens, queen]);
      }
    }
  }

  extend([], []);
  return seeds;
}

function attacks(one: Square, other: Square): boolean {
  const down = Math.abs(one[0] - other[0]);
  const across = Math.abs(one[1] - other[1]);
  return down + across > 0 && (down === 0 || across === 0 || down === across);
}

/**
 * The size of the seed's family, or 0 if another member stands for it. Any member would give the
 * right count. The least has a queen nearest the top, where the search begins, and is much quicker.
 */
function weightOf(n: number, places: number[]): number {
  const last = n - 1;
  // The four places, read as the digits of one number, put the seeds in order.
  const rank = (a: number, b: number, c: number, d: number): number =>
    ((a * n + b) * n + c) * n + d;
  const reflections = (left: number, right: number, top: number, bottom: number): number[] => [
    rank(left, right, top, bottom),
    rank(right, left, last - top, last - bottom),
    rank(last - left, last - right, bottom, top),
    rank(last - right, last - left, last - bottom, last - top),
  ];
  const [left, right, top, bottom] = places;
  // Exchanging rows with columns gives the other four symmetries.
  const family = reflections(left, right, top, bottom).concat(
    reflections(top, bottom, left, right),
  );
  return family[0] === Math.min(...family) ? new Set(family).size : 0;
}
