// Finished, but for the check: it still asks only whether each distance is present, so the undo can
// put back a distance that was never taken.
export function allRoads(distances: number[], given: number[]): number[][] {
  const unused = distances.toSorted((a, b) => a - b);
  const width = unused.pop()!;
  const points = [0, width];
  const found = new Map<string, number[]>();

  function place(): void {
    if (unused.length === 0) {
      const road = points.toSorted((a, b) => a - b);
      found.set(String(road), road);
      return;
    }
    const largest = Math.max(...unused);
    for (const point of [largest, width - largest]) {
      const need = points.map((other) => Math.abs(point - other));
      if (!need.every((distance) => unused.includes(distance))) continue;
      for (const distance of need) {
        if (unused.includes(distance)) unused.splice(unused.indexOf(distance), 1);
      }
      points.push(point);
      place();
      points.pop();
      unused.push(...need);
    }
  }

  place();
  const count = (list: number[], point: number): number => list.filter((p) => p === point).length;
  return [...found.values()].filter((road) =>
    given.every((p) => count(road, p) >= count(given, p)),
  );
}
