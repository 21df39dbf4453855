// Lecture 03's `reconstruct`, pasted in. It stops at the first road.
export function allRoads(distances: number[]): number[][] {
  const sorted = distances.toSorted((a, b) => a - b);
  const width = sorted.at(-1)!;

  function without(have: number[], need: number[]): number[] | undefined {
    const left = [...have];
    for (const distance of need) {
      if (!left.includes(distance)) return undefined;
      left.splice(left.indexOf(distance), 1);
    }
    return left;
  }

  function place(points: number[], unused: number[]): number[] | undefined {
    if (unused.length === 0) return points;
    for (const point of [unused.at(-1)!, width - unused.at(-1)!]) {
      const left = without(
        unused,
        points.map((other) => Math.abs(point - other)),
      );
      const found = left && place([...points, point], left);
      if (found) return found;
    }
    return undefined;
  }

  const road = place([0, width], sorted.slice(0, -1));
  return road ? [road] : [];
}
