import { distancesBetween, turnpikePoints } from "../../puzzles/index.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../shapes.js";
import { chipRows, colourOfChoice, note } from "./parts.js";

const WIDTH = 290;
const MARGIN = 10;
const AXIS = 26;

/** A number line over the multiset of distances. A path lists the points between the two ends. */
export function turnpikeView(distances: readonly number[]): View<number> {
  const sorted = distances.toSorted((a, b) => b - a);
  const xOf = (point: number): number =>
    Math.round(MARGIN + (point / sorted[0]) * (WIDTH - 2 * MARGIN));
  const chips = chipRows(sorted.map(String), WIDTH, 84);

  /** The places in `sorted` of the distances between these points, and the distances not there. */
  function account(points: number[]): { used: Set<number>; missing: number[] } {
    const used = new Set<number>();
    const missing = distancesBetween(points).filter((distance) => {
      let place = sorted.indexOf(distance);
      while (used.has(place)) place++;
      return sorted[place] !== distance || !used.add(place);
    });
    return { used, missing };
  }

  return {
    width: WIDTH,
    height: chips.height + 22,
    describe: (point) => `a point at ${point}`,
    inWords(path) {
      const points = turnpikePoints(sorted, path);
      const { used } = account(points);
      const unused = sorted.filter((_, place) => !used.has(place));
      return `a road with points at ${points.join(", ")}; distances unused: ${unused.join(", ") || "none"}`;
    },
    draw(path, standing) {
      const before = account(turnpikePoints(sorted, path.slice(0, -1)));
      const { used, missing } = account(turnpikePoints(sorted, path));
      const points = [0, sorted[0], ...path].flatMap((point, i): Shape[] => {
        const colour = colourOfChoice(i === path.length + 1, standing);
        const y = AXIS + (standing === "pruned" && i === path.length + 1 ? -16 : 17);
        return [
          { kind: "dot", x: xOf(point), y: AXIS, radius: 5, colour },
          { kind: "text", x: xOf(point), y, text: String(point), size: 11 },
        ];
      });
      const colourOf = (place: number): string => {
        if (before.used.has(place) || standing === "solution") return palette.faint;
        return used.has(place) ? palette.expanding : palette.live;
      };
      const lack = `Needed, but not there: ${missing.slice(0, 6).join(", ")}`;
      return [
        { kind: "line", x: MARGIN, y: AXIS, x2: WIDTH - MARGIN, y2: AXIS, colour: palette.dead },
        ...points,
        note("Blue: unused. Amber: the new point needs it.", 72),
        ...chips.draw(colourOf),
        ...(missing.length > 0
          ? [{ ...note(lack, chips.height + 12), colour: palette.pruned }]
          : []),
      ];
    },
  };
}
