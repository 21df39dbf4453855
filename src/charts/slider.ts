// The frame around every stepper: a title, the panels, a caption for each step, and the slider.
import type { Chart } from "./chart.js";
import type { Layered } from "./flipbook.js";
import { themed } from "./theme.js";

export const STEPPER_WIDTH = 760;
export const PANEL_GAP = 20;

export interface SliderParts {
  title: string;
  subtitle: string;
  panels: Layered[];
  /** Panels stand side by side, unless they are stacked. */
  stacked?: boolean;
  /** One for each step; each may run to two lines. */
  captions: string[];
  /** The step to show where the chart cannot move, as in a saved image. */
  stillStep: number;
}

export function withSlider(parts: SliderParts): Chart {
  const { title, subtitle, panels, stacked, captions, stillStep } = parts;
  const last = captions.length - 1;
  return themed({
    title: { text: title, subtitle },
    description: `${title}. ${subtitle}. A slider moves through steps 0 to ${last}.`,
    usermeta: { still: { step: stillStep } },
    params: [
      {
        name: "step",
        value: 0,
        bind: { input: "range", min: 0, max: last, step: 1, name: "Step " },
      },
    ],
    spacing: 8,
    vconcat: [
      ...(stacked ? panels : [{ hconcat: panels, spacing: PANEL_GAP }]),
      {
        width: STEPPER_WIDTH,
        height: 36,
        data: { values: captions.map((caption, at) => ({ at, caption })) },
        transform: [{ filter: "datum.at == step" }],
        mark: {
          type: "text",
          x: 0,
          y: 2,
          align: "left",
          baseline: "top",
          fontSize: 13,
          lineBreak: "\n",
          lineHeight: 18,
          limit: STEPPER_WIDTH,
        },
        encoding: { text: { field: "caption" } },
      },
    ],
  });
}
