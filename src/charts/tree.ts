// The tree half of a stepper: where each node stands, and how it looks at the parameter `step`.
import { stratify, tree } from "d3-hierarchy";
import { pixels, type Layered } from "./flipbook.js";
import { palette } from "./palette.js";

export interface DrawnNode {
  parent: number;
  label: string;
  /** The tooltip. */
  about: string;
  /** The step at which the node appears. */
  born: number;
  /** The step from which it shows its `fate`; until then it is live. */
  settled: number;
  fate: "dead" | "pruned" | "solution";
  /** Shown as a solution at the last step alone. */
  finale?: boolean;
}

export interface Point {
  x: number;
  y: number;
}

export interface TreeLayout {
  width: number;
  height: number;
  points: Point[];
  /** The least distance between neighbours on a level. */
  spacing: number;
}

const MARGIN = 14;

/** Lays out the finished tree, so that nodes keep their places while it grows. `inset` is room left free at the left. */
export function layOutTree(parents: readonly number[], width: number, inset = 0): TreeLayout {
  const root = stratify<number>()
    .id((_, index) => String(index))
    .parentId((parent) => (parent < 0 ? null : String(parent)))([...parents]);
  const nodes = tree<number>()
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.3))
    .nodeSize([1, 1])(root)
    .descendants();
  const left = nodes.reduce((least, node) => Math.min(least, node.x), 0);
  const span = nodes.reduce((most, node) => Math.max(most, node.x), 0) - left;
  const spacing = Math.min(70, (width - inset - 2 * MARGIN) / Math.max(span, 1));
  const gap = Math.min(62, 380 / Math.max(root.height, 1));
  const points: Point[] = [];
  for (const node of nodes) {
    const x = (width + inset - span * spacing) / 2 + (node.x - left) * spacing;
    points[Number(node.id)] = { x: tenths(x), y: tenths(MARGIN + node.depth * gap) };
  }
  // With room for the lowest labels, or the slider would move as they appear.
  const height = Math.ceil(root.height * gap) + 3 * MARGIN;
  return { width, height, points, spacing: Math.min(spacing, gap) };
}

export type NodeStatus = (typeof STATUSES)[number];

const STATUSES = ["expanding", "live", "dead", "pruned", "solution"] as const;
const CROSS = "M-.9-.6-.6-.9 0-.3.6-.9.9-.6.3 0 .9.6.6.9 0 .3-.6.9-.9.6-.3 0Z";
const RING = "M1 0A1 1 0 1 0-1 0A1 1 0 1 0 1 0M.5 0A.5.5 0 1 1-.5 0A.5.5 0 1 1 .5 0Z";
const SYMBOLS = ["square", "circle", RING, CROSS, "diamond"];

/** `expanding[step]` is the node whose children are being generated, or -1 for none. `words` renames statuses in the legend. */
export function growingTree(
  nodes: readonly DrawnNode[],
  expanding: readonly number[],
  { width, height, points, spacing }: TreeLayout,
  words: Partial<Record<NodeStatus, string>> = {},
): Layered {
  const values = nodes.map(({ parent, ...node }, id) => {
    const above = points[Math.max(parent, 0)];
    return { id, ...node, ...points[id], x2: above.x, y2: above.y };
  });
  const diameter = Math.max(4, Math.min(15, spacing - 1));
  const longest = nodes.reduce((most, node) => Math.max(most, node.label.length), 0);
  const hasRoomForLabels = spacing >= 6 * longest + 3;
  const position = { x: { ...pixels("x"), axis: null }, y: { ...pixels("y"), axis: null } };
  const labelExpr = `${JSON.stringify(words)}[datum.value] || datum.value`;
  const legend = { labelExpr, title: null, orient: "top", symbolSize: 130, offset: 6 } as const;
  const isOpen = "step < datum.settled";
  return {
    width,
    height,
    data: { values },
    transform: [
      { filter: "datum.born <= step" },
      { calculate: `datum.id == [${expanding.join()}][step] ? 'expanding' : 'live'`, as: "open" },
      {
        calculate: `datum.finale && step == ${expanding.length - 1} ? 'solution' : datum.fate`,
        as: "end",
      },
      { calculate: `${isOpen} ? datum.open : datum.end`, as: "status" },
    ],
    layer: [
      {
        mark: {
          type: "rule",
          aria: false,
          stroke: { expr: `${isOpen} ? '${palette.live}' : '${palette.dead}'` },
          strokeWidth: { expr: `${isOpen} || datum.born == step ? 2.2 : 0.8` },
          opacity: 0.7,
        },
        encoding: { ...position, x2: { field: "x2" }, y2: { field: "y2" } },
      },
      {
        mark: {
          type: "point",
          aria: false,
          filled: true,
          opacity: 1,
          size: { expr: `(datum.born == step ? 1.8 : 1) * ${Math.round(diameter ** 2)}` },
        },
        encoding: {
          ...position,
          color: {
            field: "status",
            scale: { domain: [...STATUSES], range: STATUSES.map((status) => palette[status]) },
            legend,
          },
          shape: { field: "status", scale: { domain: [...STATUSES], range: SYMBOLS }, legend },
          tooltip: { field: "about" },
        },
      },
      {
        // In a crowded tree, only the nodes still in play have room for a label.
        transform: hasRoomForLabels ? [] : [{ filter: `${isOpen} || datum.born == step` }],
        mark: { type: "text", aria: false, fontSize: 10, dy: diameter / 2 + 9 },
        encoding: { ...position, text: { field: "label" } },
      },
    ],
  };
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
