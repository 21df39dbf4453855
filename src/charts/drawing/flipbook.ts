// Turns one drawing for each step into vega-lite layers that show the drawing for the parameter
// `step`. A shape that lasts several steps is stored once, with its first and last step.
import type { TopLevelSpec } from "vega-lite";
import { palette } from "../palette.js";
import type { Shape } from "./shapes.js";
import type { Lasting } from "./spans.js";

export type Layered = Omit<Extract<TopLevelSpec, { layer: unknown }>, "params">;

const IS_SHOWING = "datum.from <= step && step <= datum.to";

/**
 * Merges the equal shapes of consecutive frames. Later rows cover earlier ones, so a shape starts a
 * new row if its old one would lie under something that it should cover.
 */
function lifetimes(frames: readonly Shape[][]): Lasting<Shape>[] {
  const rows: Lasting<Shape>[] = [];
  const latest = new Map<string, number>();
  frames.forEach((shapes, step) => {
    const drawn: number[] = [];
    for (const shape of shapes) {
      const key = JSON.stringify(shape);
      let row = latest.get(key) ?? -1;
      const isBuried = (): boolean =>
        drawn.some((other) => other > row && meet(rows[other], shape));
      if (row >= 0 && rows[row].to >= step - 1 && !isBuried()) rows[row].to = step;
      else latest.set(key, (row = rows.push({ ...shape, from: step, to: step }) - 1));
      if (shape.kind !== "text") drawn.push(row);
    }
  });
  return rows;
}

/** Whether two shapes of one kind may overlap. */
function meet(a: Shape, b: Shape): boolean {
  if (a.kind !== b.kind) return false;
  const [one, other] = [a, b].map(boundsOf);
  return [0, 1].every((axis) => one[axis] < other[axis + 2] && other[axis] < one[axis + 2]);
}

/** Left, top, right and bottom. */
function boundsOf(shape: Shape): number[] {
  const { x, y } = shape;
  if (shape.kind === "box") return [x, y, x + shape.width, y + shape.height];
  const [x2, y2] = shape.kind === "line" ? [shape.x2, shape.y2] : [x, y];
  const edge = shape.kind === "dot" ? shape.radius : 0.5;
  return [
    Math.min(x, x2) - edge,
    Math.min(y, y2) - edge,
    Math.max(x, x2) + edge,
    Math.max(y, y2) + edge,
  ];
}

/** Encodings for rows that hold their own places, in pixels. */
export const POINT = {
  x: { field: "x", type: "quantitative", scale: null, axis: null },
  y: { field: "y", type: "quantitative", scale: null, axis: null },
} as const;
export const TWO_POINTS = { ...POINT, x2: { field: "x2" }, y2: { field: "y2" } };

export function flipbook(
  frames: readonly Shape[][],
  width: number,
  height: number,
): Layered & { width: number } {
  return { width, height, ...lastingShapes(lifetimes(frames)) };
}

export function lastingShapes(values: Lasting<Shape>[]): Omit<Layered, "width" | "height"> {
  const colour = { expr: `datum.colour || '${palette.ink}'` };
  const opacity = { expr: "isValid(datum.opacity) ? datum.opacity : 1" };
  const only = (kind: Shape["kind"]): { filter: string }[] => [
    { filter: `datum.kind == '${kind}'` },
  ];
  return {
    data: { values },
    transform: [{ filter: IS_SHOWING }],
    layer: [
      {
        transform: [
          ...only("box"),
          { calculate: "datum.x + datum.width", as: "x2" },
          { calculate: "datum.y + datum.height", as: "y2" },
        ],
        mark: { type: "rect", aria: false, fill: colour, opacity },
        encoding: TWO_POINTS,
      },
      {
        transform: only("line"),
        mark: {
          type: "rule",
          aria: false,
          stroke: colour,
          opacity,
          strokeWidth: { expr: "datum.thickness || 1" },
          strokeCap: "round",
        },
        encoding: TWO_POINTS,
      },
      {
        transform: only("dot"),
        mark: {
          type: "circle",
          aria: false,
          fill: colour,
          opacity,
          size: { expr: "4 * datum.radius * datum.radius" },
        },
        encoding: POINT,
      },
      {
        transform: only("text"),
        mark: {
          type: "text",
          aria: false,
          fill: colour,
          opacity,
          fontSize: { expr: "datum.size || 12" },
          align: { expr: "datum.align || 'center'" },
          baseline: "middle",
        },
        encoding: { ...POINT, text: { field: "text" } },
      },
    ],
  };
}
