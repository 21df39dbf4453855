// The frame around every stepper: a title, the panels, a caption for each step, and the slider.
import type { Status } from "../search/index.js";
import type { Chart } from "./chart.js";
import type { Layered } from "./flipbook.js";
import { themed } from "./theme.js";

const STEPPER_WIDTH = 760;
const PANEL_GAP = 20;
/** A view wider than this would squeeze the tree, so it goes underneath. */
const WIDEST_SIDE_VIEW = 300;
/** Past this many nodes a browser is slow over each move of the slider. */
const MAX_DRAWN_NODES = 2000;

interface AnyTrace {
  nodes: readonly unknown[];
  truncated: boolean;
}

export function drawable<Trace extends AnyTrace>(trace: Trace | undefined): Trace {
  if (!trace) throw new TypeError("A stepper needs a trace: run the search with { trace: true }");
  if (trace.nodes.length <= MAX_DRAWN_NODES) return trace;
  throw new RangeError(
    `A stepper draws at most ${MAX_DRAWN_NODES} nodes, and this trace has ` +
      `${trace.nodes.length}. Use { trace: true } to see how the search starts.`,
  );
}

export function treeWidthBeside(viewWidth = Infinity): number {
  return viewWidth > WIDEST_SIDE_VIEW ? STEPPER_WIDTH : STEPPER_WIDTH - PANEL_GAP - viewWidth;
}

/** The totals of the whole search, however little of it is drawn. */
export function subtitleFor(trace: AnyTrace, totals: string, status: Status): string {
  const ending = {
    exhausted: "",
    found: ", where it stopped",
    paused: ", and paused there",
    "node-limit": ", when it reached its node limit",
    "time-limit": ", when it reached its time limit",
  }[status];
  const start = trace.truncated ? `The first ${trace.nodes.length} are drawn. In all: ` : "";
  return start + totals + ending;
}

export interface SliderParts {
  title: string;
  subtitle: string;
  /** What the tree is and what comes of it, in sentences, for a reader who cannot see it. */
  story: string;
  /** The tree, then any view. */
  panels: Layered[];
  /** One for each step; each may run to two lines. */
  captions: string[];
  /** The step to show where the chart cannot move, as in a saved image. */
  stillStep: number;
}

export function withSlider(parts: SliderParts): Chart {
  const { title, subtitle, story, panels, captions, stillStep } = parts;
  const stacked = panels[0].width === STEPPER_WIDTH;
  const last = captions.length - 1;
  return themed({
    title: { text: title, subtitle },
    description: `${title}. ${subtitle}. ${story} A slider moves through steps 0 to ${last}, each with a caption.`,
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
        },
        encoding: { text: { field: "caption" } },
      },
    ],
  });
}
