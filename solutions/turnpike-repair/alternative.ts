// Also right: it places the given points first, copies its lists, and skips any set of points that
// it has met before.
export function allRoads(distances: number[], given: number[]): number[][] {
  const width = Math.max(...distances);
  const seen = new Set<string>();
  const roads: number[][] = [];

  function add(points: number[], unused: number[], pending: number[], point: number): void {
    const left = [...unused];
    for (const other of points) {
      const at = left.indexOf(Math.abs(point - other));
      if (at < 0) return;
      left.splice(at, 1);
    }
    const road = [...points, point].toSorted((a, b) => b - a);
    if (point < 0 || point > width || seen.has(String(road))) return;
    seen.add(String(road));
    if (pending.length > 0) add(road, left, pending.slice(1), pending[0]);
    else if (left.length === 0) roads.push(road);
    else for (const next of [width - left[0], left[0]]) add(road, left, [], next);
  }

  const inner = [...given];
  for (const end of [0, width]) if (inner.includes(end)) inner.splice(inner.indexOf(end), 1);
  add(
    [0],
    distances.toSorted((a, b) => b - a),
    inner,
    width,
  );
  return roads;
}
