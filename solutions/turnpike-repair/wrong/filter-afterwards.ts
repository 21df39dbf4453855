// Right, but it finds every repeat before dropping it.
export function allRoads(distances: number[], given: number[]): number[][] {
  const unused = new Map<number, number>();
  const change = (distance: number, by: number): void =>
    void unused.set(distance, (unused.get(distance) ?? 0) + by);
  for (const distance of distances) change(distance, 1);
  const descending = [...unused.keys()].toSorted((a, b) => b - a);
  const [width] = descending;
  change(width, -1);
  const points = [0, width];
  const roads = new Map<string, number[]>();

  function place(): void {
    const largest = descending.find((distance) => unused.get(distance)! > 0);
    if (largest === undefined) {
      const road = points.toSorted((a, b) => a - b);
      roads.set(String(road), road);
      return;
    }
    const choices = [largest, width - largest];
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
  const count = (list: number[], point: number): number => list.filter((p) => p === point).length;
  return [...roads.values()].filter((road) =>
    given.every((point) => count(road, point) >= count(given, point)),
  );
}
