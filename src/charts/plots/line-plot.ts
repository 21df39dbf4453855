// Lines, for how measurements grow.
//
//   show(linePlot({ title: "Growth", x: "n", y: "nodes", at: range(1, 9),
//                   series: { "2ⁿ": (n) => 2 ** n, "n²": (n) => n * n } }));
import type { Chart } from "../drawing/chart.js";
import { wrapped } from "../drawing/text.js";
import { themed } from "../drawing/theme.js";
import { measurement } from "../words.js";
import { labelsOf, NUMBER_LABEL, powersOfTen } from "./guides.js";

export interface LinePlot {
  title: string;
  /** The axis titles. */
  x: string;
  y: string;
  /** The values of x to plot. */
  at: readonly number[];
  /** Each line's name, and its y for each x, as a function or a list. `undefined` is a gap. */
  series: Record<string, ((x: number) => number | undefined) | readonly (number | undefined)[]>;
  /** The y axis is logarithmic unless this is `linear`. */
  scale?: "log" | "linear";
  /** The names of the series to draw dashed: formulas and limits, as against measurements. */
  dashed?: readonly string[];
}

const LINE_PLOT_WIDTH = 460;
/** A longer name would not fit a phone. */
const WIDEST_NAME = 200;
const MOST_OMITTED_NAMED = 3;

/** One line for each series. The subtitle names any value that the axis has no place for. */
export function linePlot(plot: LinePlot): Chart {
  const { title, x, y, at, series, scale = "log", dashed = [] } = plot;
  const names = Object.keys(series);
  const values: { name: string; x: number; y: number; text: string; run: number }[] = [];
  const omitted: string[] = [];
  // A line joins the points of one run, and a gap starts the next.
  let run = 0;
  for (const [name, ys] of Object.entries(series)) {
    for (const [i, place] of at.entries()) {
      const value = typeof ys === "function" ? ys(place) : ys[i];
      if (value !== undefined && Number.isFinite(value) && (scale === "linear" || value > 0)) {
        values.push({ name, x: place, y: value, text: measurement(value), run });
        continue;
      }
      run++;
      if (typeof value === "number")
        omitted.push(`${name} is ${measurement(value)} at ${measurement(place)}`);
    }
  }
  const more =
    omitted.length > MOST_OMITTED_NAMED ? [`and ${omitted.length - MOST_OMITTED_NAMED} more`] : [];
  const note = `Not drawn on this ${scale} scale: ${[...omitted.slice(0, MOST_OMITTED_NAMED), ...more].join("; ")}.`;
  const ticks = scale === "log" ? { values: powersOfTen(values.map((point) => point.y)) } : {};
  const legend = {
    title: null,
    symbolType: "stroke",
    symbolSize: 500,
    ...labelsOf(
      names,
      names.map((name) => wrapped(name, WIDEST_NAME)),
    ),
  };
  const dashes = names.map((name) => (dashed.includes(name) ? [6, 4] : [1, 0]));
  const courses = names.map(
    (name) => `${name}: ${courseOf(values.filter((point) => point.name === name))}`,
  );
  return themed({
    title: omitted.length > 0 ? { text: title, subtitle: wrapped(note, LINE_PLOT_WIDTH) } : title,
    description:
      `${title}. A line plot of ${y} against ${x}, on a ${scale} scale. ${courses.join("; ")}.` +
      (omitted.length > 0 ? ` ${note}` : ""),
    width: LINE_PLOT_WIDTH,
    height: 280,
    data: { values },
    encoding: {
      x: {
        field: "x",
        type: "quantitative",
        title: x,
        scale: { zero: false, nice: false, padding: 8 },
        axis: {
          grid: false,
          labelSeparation: 5,
          labelExpr: NUMBER_LABEL,
          ...(at.length <= 20 && { values: [...at] }),
        },
      },
      y: {
        field: "y",
        type: "quantitative",
        title: scale === "log" ? `${y} (log scale)` : y,
        scale: { type: scale },
        axis: { labelExpr: NUMBER_LABEL, ...ticks },
      },
    },
    resolve: { legend: { color: "independent", strokeDash: "independent" } },
    layer: [
      {
        mark: { type: "line", aria: false },
        encoding: {
          color: { field: "name", scale: { domain: names }, legend },
          strokeDash: { field: "name", scale: { domain: names, range: dashes }, legend },
          detail: { field: "run" },
        },
      },
      {
        mark: { type: "circle", aria: false, size: 36, opacity: 1 },
        encoding: {
          color: { field: "name", scale: { domain: names }, legend: null },
          tooltip: [
            { field: "name", title: "series" },
            { field: "x", title: x, type: "nominal" },
            { field: "text", title: y },
          ],
        },
      },
    ],
  });
}

/** A line in words: its two ends, and any peak or trough between them. */
function courseOf(points: readonly { x: number; y: number }[]): string {
  if (points.length === 0) return "no points";
  const ys = points.map((point) => point.y);
  const spell = (value: number): string => measurement(value, "about ");
  const at = (i: number): string => `${spell(ys[i])} at ${spell(points[i].x)}`;
  if (points.length === 1) return at(0);
  const last = points.length - 1;
  const turns = Object.entries({ peak: Math.max, low: Math.min }).flatMap(([name, pick]) => {
    const extreme = ys.reduce((a, b) => pick(a, b));
    return extreme === ys[0] || extreme === ys[last]
      ? []
      : [`a ${name} of ${at(ys.indexOf(extreme))}`];
  });
  return `from ${at(0)} to ${at(last)}${turns.length > 0 ? `, with ${turns.join(" and ")}` : ""}`;
}
