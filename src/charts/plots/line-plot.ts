// Plots of measurements: lines for growth, bars for comparison.
//
//   show(linePlot({ title: "Growth", x: "n", y: "nodes", at: range(1, 9),
//                   series: { "2ⁿ": (n) => 2 ** n, "n²": (n) => n * n } }));
import type { Chart } from "../drawing/chart.js";
import { palette } from "../palette.js";
import { wrapped } from "../drawing/text.js";
import { themed } from "../drawing/theme.js";
import { measurement } from "../words.js";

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

export interface BarPlot {
  title: string;
  /** What the bars measure. */
  measure: string;
  /** Each bar's name and length, top first. */
  bars: Record<string, number>;
  scale?: "log" | "linear";
}

/** The height of a bar whose name takes one line. */
const BAR_ROW = 26;
const LINE_HEIGHT = 14;
const LINE_PLOT_WIDTH = 460;
/** A longer name would not fit a phone. */
const WIDEST_NAME = { bar: 290, line: 200 };
const MOST_OMITTED_NAMED = 3;

/** With every digit that a tick has: 15,000,000 is 1.5e+7. */
const NUMBER_LABEL = "format(datum.value, abs(datum.value) >= 1e7 ? '.14~e' : ',')";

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
      names.map((name) => wrapped(name, WIDEST_NAME.line)),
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

/** Horizontal bars, each with its value written beside it. */
export function barPlot({ title, measure, bars, scale = "linear" }: BarPlot): Chart {
  const pairs = Object.entries(bars);
  const ticks = powersOfTen([
    1,
    ...pairs.map(([, value]) => (Number.isFinite(value) ? Math.max(value, 1) : 1)),
  ]);
  const base = scale === "log" ? 1 : 0;
  const values = pairs.map(([name, value]) => {
    const end = Number.isFinite(value) ? Math.max(value, base) : base;
    return { name, base, end, text: measurement(value) };
  });
  // Every name ends on the same line, so that on a phone it stands right above its bar.
  const lines = pairs.map(([name]) => wrapped(name, WIDEST_NAME.bar));
  const mostLines = Math.max(1, ...lines.map(({ length }) => length));
  const padded = lines.map((own) => [...Array<string>(mostLines - own.length).fill(""), ...own]);
  const extraHeight = LINE_HEIGHT * (mostLines - 1);
  const guide = { ...labelsOf(Object.keys(bars), padded), labelOffset: -extraHeight / 2 };
  return themed({
    title,
    description: `${title}. A bar chart of ${measure}. ${values.map(({ name, text }) => `${name}, ${text}`).join("; ")}.`,
    width: 440,
    height: (BAR_ROW + extraHeight) * values.length,
    data: { values },
    encoding: {
      y: {
        field: "name",
        sort: null,
        title: null,
        axis: { labelLimit: 0, labelFontSize: 12, ...guide },
      },
      x: {
        field: "end",
        type: "quantitative",
        stack: null,
        title: scale === "log" ? `${measure} (log scale)` : measure,
        scale: { type: scale },
        axis: {
          labelExpr: NUMBER_LABEL,
          ...(scale === "log" ? { values: ticks } : { tickCount: 6 }),
        },
      },
    },
    layer: [
      {
        mark: { type: "bar", color: palette.live, aria: false },
        encoding: { x2: { field: "base" } },
      },
      {
        mark: { type: "text", align: "left", dx: 4, aria: false },
        encoding: { text: { field: "text" } },
      },
    ],
  });
}

/** What a legend or an axis needs to set each of its names on its own lines. */
function labelsOf(names: readonly string[], lines: readonly string[][]): { labelExpr?: string } {
  if (lines.every(({ length }) => length === 1)) return {};
  return { labelExpr: `${JSON.stringify(lines)}[indexof(${JSON.stringify(names)}, datum.value)]` };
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

/** At most about ten powers of ten that span the values. */
function powersOfTen(values: readonly number[]): number[] {
  const low = Math.floor(Math.log10(values.reduce((a, b) => Math.min(a, b), Infinity)));
  const high = Math.ceil(Math.log10(values.reduce((a, b) => Math.max(a, b), 0)));
  const stride = Math.max(1, Math.ceil((high - low) / 10));
  const powers: number[] = [];
  for (let power = low; power <= high; power += stride) powers.push(Number(`1e${power}`));
  return powers;
}
