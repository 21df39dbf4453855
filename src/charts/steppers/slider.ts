// What the steppers of searches and games share: a tree, a view, and words for how the search ended.
import type { Status } from "../../search/index.js";
import type { Chart } from "../drawing/chart.js";
import type { Layered } from "../drawing/flipbook.js";
import type { GrowingTree } from "../tree/growing-tree.js";
import type { Jumps } from "../stepping/controls.js";
import { framed, STEPPER_WIDTH } from "../stepping/frame.js";
import { treePanel } from "../tree/panel.js";

const PANEL_GAP = 20;
/** A view wider than this would squeeze the tree, so it goes underneath. */
const WIDEST_SIDE_VIEW = 300;
/** Past this many nodes a browser is slow over each move of the slider. */
const MAX_DRAWN_NODES = 2000;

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
  jumps: Jumps;
  /** The step to show where the chart cannot move, as in a saved image. */
  stillStep: number;
}

export function withSlider(parts: SliderParts): Chart {
  const { title, totals, extent, story, tree, view, jumps, stillStep } = parts;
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
  const unsized = { tree: JSON.stringify(tree) };
  return framed({ title, subtitle, story, panels, captions, jumps, stillStep, unsized });
}
