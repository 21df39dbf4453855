import type { Chart } from "../drawing/chart.js";
import { palette } from "../palette.js";
import { themed } from "../drawing/theme.js";

interface Histogram {
  title: string;
  /** What the values measure, and what is being counted. */
  measure: string;
  noun: string;
  values: readonly number[];
  max: number;
}

const BINS = 10;

/** Ten bars for the values below `max`, and one for those that reach it. */
export function histogram({ title, measure, noun, values, max }: Histogram): Chart {
  const binOf = (value: number): number => Math.min(Math.floor((value * BINS) / max), BINS);
  const bars = Array.from({ length: BINS + 1 }, (_, bin) => ({
    label: bin === BINS ? String(max) : `${(bin * max) / BINS}+`,
    count: values.filter((value) => binOf(value) === bin).length,
  }));
  const filled = bars.filter(({ count }) => count > 0);
  return themed({
    title,
    description: `${title}: ${filled.map(({ label, count }) => `${count} with ${label}`).join("; ")}.`,
    width: 330,
    height: 150,
    data: { values: bars },
    encoding: {
      x: {
        field: "label",
        sort: null,
        title: measure,
        axis: { labelAngle: 0, labelOverlap: true },
      },
      y: {
        field: "count",
        type: "quantitative",
        title: noun,
        axis: { tickMinStep: 1, tickCount: 4 },
      },
    },
    layer: [
      { mark: { type: "bar", color: palette.live, aria: false } },
      {
        transform: [{ filter: "datum.count > 0" }],
        mark: { type: "text", dy: -6, aria: false },
        encoding: { text: { field: "count" } },
      },
    ],
  });
}
