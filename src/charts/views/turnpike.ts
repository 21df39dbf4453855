import { distancesBetween, sumOf, turnpikePoints } from "../../puzzles/index.js";
import { palette } from "../palette.js";
import type { Shape, View } from "../drawing/shapes.js";
import { textWidth, wrapped } from "../drawing/text.js";
import { chipRows, colourOfChoice, LINE_HEIGHT, note, paragraph } from "./parts.js";

const [LEAST_WIDTH, MOST_WIDTH] = [290, 760];
const MARGIN = 10;
const AXIS = 24;
const LABEL_SIZE = 11;
const LABEL_GAP = 5;

/** A number line over the multiset of distances. A path lists the points between the two ends. */
export function turnpikeView(distances: readonly number[]): View<number> {
  const sorted = distances.toSorted((a, b) => b - a);
  const pointCount = Math.ceil(Math.sqrt(2 * sorted.length));
  const labelWidth = Math.ceil(textWidth(String(sorted[0]), LABEL_SIZE)) + LABEL_GAP;
  const width = Math.min(MOST_WIDTH, Math.max(LEAST_WIDTH, pointCount * labelWidth));
  const margin = Math.max(MARGIN, labelWidth / 2);
  const xOf = (point: number): number =>
    Math.round(margin + (point / sorted[0]) * (width - 2 * margin));
  const chips = chipRows(sorted.map(String), width, 84);
  const longestLack = wrapped(lackOf(sorted.slice(0, pointCount).map(() => sorted[0])), width);

  /** Labels in one row, each joined to its point. If the row is too short, the oldest go without. */
  function labelsUnder(points: readonly number[]): Shape[] {
    const named = [...points.slice(0, 2), ...points.slice(2).toReversed()]
      .slice(0, Math.floor(width / labelWidth))
      .toSorted((a, b) => a - b);
    const xs = spreadOut(named.map(xOf), labelWidth, width);
    return named.flatMap((point, i): Shape[] => [
      { kind: "line", x: xOf(point), y: AXIS, x2: xs[i], y2: AXIS + 16, colour: palette.dead },
      { kind: "text", x: xs[i], y: AXIS + 25, text: String(point), size: LABEL_SIZE },
    ]);
  }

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
    width,
    height: chips.height + 8 + LINE_HEIGHT * longestLack.length,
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
      const points = [0, sorted[0], ...path];
      const dots = points.map((point, i): Shape => {
        const colour = colourOfChoice(i === points.length - 1, standing);
        return { kind: "dot", x: xOf(point), y: AXIS, radius: 4, colour };
      });
      // A rejected point is named above the line: it may stand where another does.
      const rejected = (standing === "pruned" ? points.splice(-1) : []).map((point): Shape => {
        const look = { size: LABEL_SIZE, colour: palette.pruned };
        return { kind: "text", x: xOf(point), y: AXIS - 14, text: String(point), ...look };
      });
      const colourOf = (place: number): string => {
        if (before.used.has(place) || standing === "solution") return palette.faint;
        return used.has(place) ? palette.expanding : palette.live;
      };
      const lack = missing.length > 0 ? paragraph(lackOf(missing), chips.height + 12, width) : [];
      return [
        { kind: "line", x: margin, y: AXIS, x2: width - margin, y2: AXIS, colour: palette.dead },
        ...labelsUnder(points),
        ...dots,
        ...rejected,
        note("Blue: unused. Amber: the new point needs it.", 72),
        ...chips.draw(colourOf),
        ...lack.map((line) => ({ ...line, colour: palette.pruned })),
      ];
    },
  };
}

function lackOf(missing: readonly number[]): string {
  return `Needed, but not there: ${missing.join(", ")}`;
}

/**
 * Centres for labels that are each `room` wide, as near to the ascending `xs` as they can be
 * between 0 and `width`. Labels that would touch form a block, centred on their points.
 */
function spreadOut(xs: readonly number[], room: number, width: number): number[] {
  const blocks: { left: number; xs: number[] }[] = [];
  const blockOf = (own: number[]): (typeof blocks)[number] => {
    const [length, middle] = [own.length * room, sumOf(own) / own.length];
    return { left: Math.max(0, Math.min(middle - length / 2, width - length)), xs: own };
  };
  for (const x of xs) {
    let block = blockOf([x]);
    for (
      let last = blocks.at(-1);
      last && last.left + last.xs.length * room > block.left;
      last = blocks.at(-1)
    )
      block = blockOf([...blocks.pop()!.xs, ...block.xs]);
    blocks.push(block);
  }
  return blocks.flatMap((block) =>
    block.xs.map((_, i) => Math.round(block.left + (i + 0.5) * room)),
  );
}
