// The shape of the whole tree of calls, without labels. Of a large tree, it has the calls with the
// most calls below them.
import { POINT, TWO_POINTS, type Layered } from "../../drawing/flipbook.js";
import type { Placed } from "../../drawing/sprites.js";
import { palette } from "../../palette.js";
import { columnsOf, tenths } from "../../tree/layout.js";
import type { CallStory } from "../story/story.js";
import { callLabel, inTree } from "../story/tree.js";
import { swatch, type Box, type Canvas } from "./looks.js";

const MOST_DOTS = 250;
const WIDEST_GAP = 26;
const MARGIN = 7;

/** In the order of the calls. With each call, its parent is among them. */
function largest(story: CallStory): number[] {
  const { calls } = story;
  const sizes = calls.map(({ isCallback }) => Number(!isCallback));
  for (let id = calls.length - 1; id >= 0; id--)
    if (calls[id].parent >= 0) sizes[calls[id].parent] += sizes[id];
  const bySize = inTree(story).toSorted((a, b) => sizes[b] - sizes[a]);
  return bySize.slice(0, MOST_DOTS).toSorted((a, b) => a - b);
}

/** `draw` gives the scene that marks the current call at each step, and a layer with the tree. */
export function overviewPanel(
  story: CallStory,
  width: number,
): { fullHeight: number; draw(canvas: Canvas, box: Box): [number[], Layered["layer"][0]] } {
  const { calls, moments } = story;
  const ids = largest(story);
  // Node 0 is not drawn. It holds the roots together.
  const nodes = new Map(ids.map((id, i) => [id, i + 1]));
  const parents = [-1, ...ids.map((id) => nodes.get(calls[id].parent) ?? 0)];
  const { xs, depths, spacing } = columnsOf(parents, { width, height: 0, tallest: 0, inset: 0 }, 0);
  const levels = Math.max(1, Math.max(...depths) - 1);
  const isWhole = ids.length === inTree(story).length;
  const footing = isWhole ? 0 : 14;
  return {
    fullHeight: 2 * MARGIN + WIDEST_GAP * levels + footing,
    draw(canvas, box) {
      const gap = (box.height - 2 * MARGIN - footing) / levels;
      const diameter = Math.max(3, Math.min(8, spacing - 1, gap - 1));
      const placeOf = (node: number): number[] =>
        [box.x + xs[node], box.y + MARGIN + gap * (depths[node] - 1)].map(tenths);
      const values = ids.map((id, i) => {
        const { born, ended = moments.length, repeats } = calls[id];
        const [[x, y], [x2, y2]] = [placeOf(i + 1), placeOf(parents[i + 1] || i + 1)];
        const about = callLabel(story, id, 60);
        return { x, y, x2, y2, born, ended, about, ...(repeats !== undefined && { isRepeat: 1 }) };
      });
      const marker = canvas.sprite([swatch("current", 0, 0, Math.max(6, diameter + 2))]);
      const text = `The ${MOST_DOTS} calls that have the most calls below them`;
      const remark = canvas.sprite(isWhole ? [] : [{ look: "remark", x: 0, y: -6, text }]);
      const foot: Placed = [remark, box.x, box.y + box.height];
      // A call that has no dot is marked at its nearest ancestor that has one.
      const scenes: number[] = [];
      const none = canvas.scene([foot]);
      for (const [id, { parent }] of calls.entries()) {
        const [x, y] = nodes.has(id) ? placeOf(nodes.get(id)!) : [];
        scenes.push(
          nodes.has(id) ? canvas.scene([foot, [marker, x, y]]) : (scenes[parent] ?? none),
        );
      }
      return [moments.map(([, , call]) => scenes[call] ?? none), treeLayer(values, diameter)];
    },
  };
}

function treeLayer(values: object[], diameter: number): Layered["layer"][0] {
  const isOpen = "step < datum.ended";
  const colour = `${isOpen} ? '${palette.live}' : '${palette.dead}'`;
  const dot = `datum.isRepeat ? '${palette.other}' : ${colour}`;
  return {
    data: { values },
    transform: [{ filter: "datum.born <= step" }],
    layer: [
      {
        mark: {
          type: "rule",
          aria: false,
          opacity: 0.7,
          stroke: { expr: colour },
          strokeWidth: { expr: `${isOpen} ? 2 : 0.7` },
        },
        encoding: TWO_POINTS,
      },
      {
        mark: {
          type: "point",
          aria: false,
          cursor: "pointer",
          opacity: 1,
          size: Math.round((diameter - 1) ** 2),
          strokeWidth: 1,
          stroke: { expr: dot },
          fill: { expr: `${isOpen} || datum.isRepeat ? (${dot}) : 'transparent'` },
        },
        encoding: { ...POINT, tooltip: { field: "about" } },
      },
    ],
  };
}
