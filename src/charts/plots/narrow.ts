// A finished plot, laid out again for a narrow width.
import { withLegend } from "../drawing/theme.js";
import { LINE_HEIGHT } from "./bar-plot.js";

const BAR_HEIGHT = 16;

/** What `barPlot` makes. */
export interface Bars {
  height: number;
  data: { values: object[] };
  encoding: Record<"x" | "y", { axis: object }>;
}

/** Any legend goes under the plot. */
export function narrowPlot(plot: object, width: number): object {
  const fitted = { ...plot, width, autosize: { type: "fit-x", contains: "padding" } };
  return withLegend(fitted, { orient: "bottom", direction: "vertical" });
}

export function withNamesAboveBars(plot: Bars): object {
  const { x, y } = plot.encoding;
  const { length } = plot.data.values;
  const row = plot.height / length + LINE_HEIGHT;
  const paddingInner = 1 - BAR_HEIGHT / row;
  const labelOffset = BAR_HEIGHT + LINE_HEIGHT / 2 - row;
  const names = { ticks: false, domain: false, labelAlign: "left", labelPadding: 0, labelOffset };
  const scale = { paddingInner, paddingOuter: paddingInner / 2, align: 1 };
  const encoding = {
    x: { ...x, axis: { ...x.axis, labelSeparation: 8 } },
    y: { ...y, scale, axis: { ...y.axis, ...names } },
  };
  return { ...plot, height: row * length, encoding };
}
