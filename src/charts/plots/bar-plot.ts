import type { Chart } from "../drawing/chart.js";
import { wrapped } from "../drawing/text.js";
import { themed } from "../drawing/theme.js";
import { palette } from "../palette.js";
import { measurement } from "../words.js";
import { labelsOf, NUMBER_LABEL, powersOfTen } from "./guides.js";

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
export const LINE_HEIGHT = 14;
/** A longer name would not fit a phone. */
const WIDEST_NAME = 290;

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
  const lines = pairs.map(([name]) => wrapped(name, WIDEST_NAME));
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
