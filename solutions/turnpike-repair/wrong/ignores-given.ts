// It never looks at the given points.
export function allRoads(distances: number[]): number[][] {
  const unused = new Map<number, number>();
  const change = (distance: number, by: number): void =>
    void unused.set(distance, (unused.get(distance) ?? 0) + by);
  for (const distance of distances) change(distance, 1);
  const descending = [...unused.keys()].toSorted((a, b) => b - a);
  const [width] = descending;
  change(width, -1);
  const points = [0, width];
  const found: number[][] = [];

  function place(): void {
    const largest = descending.find((distance) => unused.get(distance)! > 0);
    if (largest === undefined) {
      found.push(points.toSorted((a, b) => a - b));
      return;
    }
    // Of the points that this distance places, those at `largest` all come first.
    const isSecondHalf = points.length > 2 && points.at(-1) === width - largest;
    const choices = isSecondHalf ? [width - largest] : new Set([largest, width - largest]);
    for (const point of choices) {
      const need = points.map((other) => Math.abs(point - other));
      for (const distance of need) change(distance, -1);
      if (need.every((distance) => unused.get(distance)! >= 0)) {
        points.push(point);
        place();
        points.pop();
      }
      for (const distance of need) change(distance, 1);
    }
  }

  place();
  return found;
}
