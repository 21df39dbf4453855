// The frame around every stepper: a title, the panels, a caption for each step, and the slider.
import type { Status } from "../../search/index.js";
import type { Chart } from "../drawing/chart.js";
import type { Layered } from "../drawing/flipbook.js";
import type { GrowingTree } from "../tree/growing-tree.js";
import { wrapped } from "../drawing/text.js";
import { themed } from "../drawing/theme.js";
import { treePanel } from "../tree/panel.js";

const STEPPER_WIDTH = 760;
const PANEL_GAP = 20;
/** A view wider than this would squeeze the tree, so it goes underneath. */
const WIDEST_SIDE_VIEW = 300;
/** Past this many nodes a browser is slow over each move of the slider. */
const MAX_DRAWN_NODES = 2000;
const CAPTION = { fontSize: 13, lineHeight: 18 };
/** The title is bold, and so about as wide as plain text of this size. */
const TITLE_SIZE = 16;

export function required<Trace>(trace: Trace | undefined): Trace {
  if (trace) return trace;
  throw new TypeError("A stepper needs a trace: run the search with { trace: true }");
}

/** How much of a search its trace holds. Sizes are counted as the `trace` option counts them. */
interface Extent {
  size: number;
  fullSize: number;
  status: Status;
}

export function requireDrawable({ size }: Extent): void {
  if (size <= MAX_DRAWN_NODES) return;
  throw new RangeError(
    `A stepper draws at most ${MAX_DRAWN_NODES} nodes, and this trace has ` +
      `${size}. Use { trace: true } to see how the search starts.`,
  );
}

/** For each way that a search can end: the end of the subtitle, and of the last caption. */
const ENDINGS: Record<Status, [string, string]> = {
  exhausted: ["", ""],
  found: [", where it stopped", " The search stops here."],
  paused: [", and paused there", " The search is paused here."],
  "node-limit": [", when it reached its node limit", " The node limit stops the search here."],
  "time-limit": [", when it reached its time limit", " The time limit stops the search here."],
};

function howToSeeMore({ size, fullSize }: Extent): string {
  if (fullSize <= MAX_DRAWN_NODES) return `To see all of it, use { trace: ${fullSize} }.`;
  if (size < MAX_DRAWN_NODES) return `To see more, use up to { trace: ${MAX_DRAWN_NODES} }.`;
  return "A stepper draws no more than this: to see a whole search, try a smaller problem.";
}

interface SliderParts {
  title: string;
  /** The totals of the whole search, however little of it is drawn. */
  totals: string;
  extent: Extent;
  /** What the tree is and what comes of it, in sentences, for a reader who cannot see it. */
  story: string;
  tree: GrowingTree;
  view?: Layered & { width: number };
  /** One for each step. A line that is too long is wrapped. */
  captions: string[];
  /** The step to show where the chart cannot move, as in a saved image. */
  stillStep: number;
}

/** What `withSlider` makes. The panels are the tree, any view, and the captions. */
export interface Stepper {
  config: object;
  usermeta: { still: { step: number }; tree: string };
  vconcat: (Panel & { hconcat?: Panel[] })[];
}

export interface Panel {
  width: number;
  height: number;
  data: { values: { caption?: string }[] };
}

export function withSlider(parts: SliderParts): Chart {
  const { title, totals, extent, story, tree, view, stillStep } = parts;
  const [totalsEnding, captionEnding] = ENDINGS[extent.status];
  const isCut = extent.size < extent.fullSize;
  const subtitle = isCut
    ? `Only the start of the search is drawn. ${howToSeeMore(extent)} In all: ${totals}${totalsEnding}`
    : totals + totalsEnding;
  const ending = isCut
    ? `\nThe picture ends here, but the search went on. ${howToSeeMore(extent)}`
    : captionEnding;
  const last = parts.captions.length - 1;
  const captions = parts.captions.with(last, parts.captions[last] + ending);
  const panels =
    view && view.width <= WIDEST_SIDE_VIEW
      ? [
          {
            hconcat: [treePanel(tree, STEPPER_WIDTH - PANEL_GAP - view.width), view],
            spacing: PANEL_GAP,
          },
        ]
      : [treePanel(tree, STEPPER_WIDTH), ...(view ? [view] : [])];
  return themed({
    title: { text: linesOf(title, TITLE_SIZE), subtitle: linesOf(subtitle, 12) },
    description: `${title}. ${subtitle}. ${story} A slider moves through steps 0 to ${last}, each with a caption.`,
    // With the tree, a narrow page can lay it out again. As text, it is one line of a notebook's file.
    usermeta: { still: { step: stillStep }, tree: JSON.stringify(tree) },
    params: [
      {
        name: "step",
        value: 0,
        bind: { input: "range", min: 0, max: last, step: 1, name: "Step " },
      },
    ],
    spacing: 8,
    vconcat: [...panels, captionPanel(captions)],
  });
}

/** A text that fits on one line stays a string. */
function linesOf(text: string, size: number): string | string[] {
  const lines = wrapped(text, STEPPER_WIDTH, size).map((line) => line.trimEnd());
  return lines.length > 1 ? lines : text;
}

/** It is as tall as the longest caption, so that the slider stays where it is. */
function captionPanel(captions: readonly string[]): Layered {
  let mostLines = 0;
  const values = captions.map((caption, at) => {
    const lines = caption.split("\n").flatMap((line) => linesOf(line, CAPTION.fontSize));
    mostLines = Math.max(mostLines, lines.length);
    const broken = lines.join("\n");
    return broken === caption ? { at, caption } : { at, caption, broken };
  });
  return {
    width: STEPPER_WIDTH,
    height: mostLines * CAPTION.lineHeight,
    data: { values },
    transform: [
      { filter: "datum.at == step" },
      { calculate: "datum.broken || datum.caption", as: "text" },
    ],
    layer: [
      {
        mark: {
          type: "text",
          x: 0,
          y: 2,
          align: "left",
          baseline: "top",
          lineBreak: "\n",
          ...CAPTION,
        },
        encoding: { text: { field: "text" } },
      },
    ],
  };
}
