// The look that every chart shares. Specs keep to what vega-lite 5.6.1, the version inside
// JupyterLab, understands; a test compiles each with that version and with ours.
import type { Config, TopLevelSpec } from "vega-lite";
import type { Chart } from "./chart.js";
import { palette, seriesColours } from "../palette.js";
import { FONT } from "./text.js";

const { ink, faint, dead } = palette;
const guideText = { labelColor: ink, titleColor: ink, labelFontSize: 11, titleFontSize: 12 };

const config: Config = {
  font: FONT,
  background: "transparent",
  view: { stroke: null },
  title: { color: ink, subtitleColor: ink, anchor: "start", fontSize: 14, subtitlePadding: 5 },
  axis: { ...guideText, labelFlush: false, gridColor: faint, domainColor: dead, tickColor: dead },
  legend: { ...guideText, labelFontSize: 12, labelLimit: 0, symbolSize: 130 },
  text: { color: ink },
  range: { category: seriesColours },
};

/** A copy of the chart, with these settings for its legend. */
export function withLegend(chart: object, legend: Config["legend"]): object {
  const { config: own } = chart as { config?: Config };
  return { ...chart, config: { ...own, legend: { ...own?.legend, ...legend } } };
}

export function themed(spec: TopLevelSpec & { description: string }): Chart {
  const { embedOptions, ...usermeta } = spec.usermeta ?? {};
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v5.json",
    ...spec,
    config,
    // Only in SVG can text take its colour from the page, and so follow the notebook's theme.
    usermeta: {
      embedOptions: { renderer: "svg", actions: false, ...Object(embedOptions) },
      ...usermeta,
    },
  };
}
