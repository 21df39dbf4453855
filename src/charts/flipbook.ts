// Turns one drawing for each step into vega-lite layers that show the drawing for the parameter
// `step`. A shape that lasts several steps is stored once, with its first and last step.
import type { TopLevelSpec } from "vega-lite";
import { palette } from "./palette.js";
import type { Shape } from "./shapes.js";

export type Layered = Omit<Extract<TopLevelSpec, { layer: unknown }>, "params">;

type Lasting<Item> = Item & { from: number; to: number };

const IS_SHOWING = "datum.from <= step && step <= datum.to";

/** Merges the equal items of consecutive frames. */
function lifetimes<Item extends object>(frames: readonly Item[][]): Lasting<Item>[] {
  const rows: Lasting<Item>[] = [];
  const latest = new Map<string, Lasting<Item>>();
  frames.forEach((items, step) => {
    for (const item of items) {
      const key = JSON.stringify(item);
      const row = latest.get(key);
      if (row && row.to >= step - 1) {
        row.to = step;
      } else {
        rows.push({ ...item, from: step, to: step });
        latest.set(key, rows[rows.length - 1]);
      }
    }
  });
  return rows;
}

/** A field that already holds pixels. */
export function pixels(field: string): { field: string; type: "quantitative"; scale: null } {
  return { field, type: "quantitative", scale: null };
}

export function flipbook(frames: readonly Shape[][], width: number, height: number): Layered {
  const colour = { expr: `datum.colour || '${palette.ink}'` };
  const opacity = { expr: "isValid(datum.opacity) ? datum.opacity : 1" };
  const only = (kind: Shape["kind"]): { filter: string }[] => [
    { filter: `datum.kind == '${kind}'` },
  ];
  const [x, y] = [
    { ...pixels("x"), axis: null },
    { ...pixels("y"), axis: null },
  ];
  return {
    width,
    height,
    data: { values: lifetimes(frames) },
    transform: [{ filter: IS_SHOWING }],
    layer: [
      {
        transform: [
          ...only("box"),
          { calculate: "datum.x + datum.width", as: "x2" },
          { calculate: "datum.y + datum.height", as: "y2" },
        ],
        mark: { type: "rect", aria: false, fill: colour, opacity },
        encoding: { x, y, x2: { field: "x2" }, y2: { field: "y2" } },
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
        encoding: { x, y, x2: { field: "x2" }, y2: { field: "y2" } },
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
        encoding: { x, y },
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
        encoding: { x, y, text: { field: "text" } },
      },
    ],
  };
}
