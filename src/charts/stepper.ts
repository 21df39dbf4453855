// The course's signature picture: a slider moves through a search, and the tree grows beside the
// puzzle's state.
//
//   show(stepper(explore(queens(4), { trace: true }), { view: queensView(4) }));
import { pathTo, type Search, type Trace } from "../search/index.js";
import type { Chart } from "./chart.js";
import { flipbook } from "./flipbook.js";
import type { Standing, View } from "./shapes.js";
import { PANEL_GAP, STEPPER_WIDTH, withSlider } from "./slider.js";
import { growingTree, layOutTree, type DrawnNode } from "./tree.js";
import { pathView } from "./views/path.js";
import { counted, inBrief } from "./words.js";

export interface StepperOptions<Choice> {
  title?: string;
  /** How to draw the puzzle's state. The default lists the choices made so far. */
  view?: View<Choice>;
}

/** Past this many nodes a browser takes seconds over each move of the slider. */
const MAX_DRAWN_NODES = 2000;

/** A view wider than this would squeeze the tree, so it goes underneath. */
const WIDEST_SIDE_VIEW = 300;

/** What one position of the slider shows. */
interface Frame {
  /** The node whose state is drawn. */
  shown: number;
  expanding: number;
  caption: string;
}

/** Draws a search that was run with the `trace` option. */
export function stepper<Choice>(
  search: Search<Choice>,
  { title = "The search, step by step", view = pathView() }: StepperOptions<Choice> = {},
): Chart {
  const { trace } = search;
  if (!trace) throw new TypeError("A stepper needs a trace: run the search with { trace: true }");
  if (trace.nodes.length > MAX_DRAWN_NODES) {
    throw new RangeError(
      `A stepper draws at most ${MAX_DRAWN_NODES} nodes, and this trace has ` +
        `${trace.nodes.length}. Use { trace: true } to see how the search starts.`,
    );
  }
  const paths = trace.nodes.map((_, node) => pathTo(trace, node));
  const names = paths.map((path) => nameLastChoice(path, view));
  const frames = framesOf(trace, names);
  const stacked = view.width > WIDEST_SIDE_VIEW;
  const layout = layOutTree(
    trace.nodes.map((node) => node.parent),
    stacked ? STEPPER_WIDTH : STEPPER_WIDTH - PANEL_GAP - view.width,
  );
  const standing = (node: number): Standing => {
    const { outcome } = trace.nodes[node];
    return outcome === "kept" ? "live" : outcome;
  };
  const drawings = frames.map(({ shown }) => view.draw(paths[shown], standing(shown)));
  const lastSolution = trace.steps.findLastIndex(
    ({ event, node }) => event === "reach" && standing(node) === "solution",
  );
  return withSlider({
    title,
    subtitle: summarise(search, trace),
    panels: [
      growingTree(
        drawnNodes(trace, names),
        frames.map((frame) => frame.expanding),
        layout,
      ),
      flipbook(drawings, view.width, view.height),
    ],
    stacked,
    captions: frames.map((frame) => frame.caption),
    stillStep: lastSolution >= 0 ? lastSolution : frames.length - 1,
  });
}

interface Name {
  label: string;
  phrase: string;
}

function nameLastChoice<Choice>(path: Choice[], view: View<Choice>): Name {
  if (path.length === 0) return { label: "", phrase: "the root" };
  const [choice, before] = [path[path.length - 1], path.slice(0, -1)];
  const label = view.label?.(choice, before) ?? inBrief(choice);
  return { label, phrase: view.describe?.(choice, before) ?? label };
}

function framesOf(trace: Trace<unknown>, names: Name[]): Frame[] {
  const tally = { kept: 0, pruned: 0, solution: 0 };
  return trace.steps.map(({ event, node }, step) => {
    const { parent, outcome, reason } = trace.nodes[node];
    const { phrase } = names[node];
    const frame = (shown: number, expanding: number, news: string): Frame => {
      const cut = trace.truncated && step === trace.steps.length - 1;
      const soFar =
        `So far: ${counted(tally.kept + tally.solution, "node")} kept, ${tally.pruned} pruned, ` +
        `${counted(tally.solution, "solution")}.${cut ? " The trace ends here." : ""}`;
      return { shown, expanding, caption: `${news}\n${soFar}` };
    };
    if (event === "finish") {
      if (node === 0)
        return frame(0, -1, "Nothing is left to try at the root. The search is over.");
      return frame(parent, parent, `Nothing is left to try here. Backtrack: undo ${phrase}.`);
    }
    tally[outcome]++;
    if (node === 0)
      return frame(0, 0, "Start at the root. Drag the slider, or click it and use ← →.");
    if (outcome === "pruned") return frame(node, parent, `Try ${phrase}. Pruned: ${reason}.`);
    const news = outcome === "solution" ? "A solution!" : "Nothing rules it out, so keep it.";
    return frame(node, node, `Try ${phrase}. ${news}`);
  });
}

function drawnNodes(trace: Trace<unknown>, names: Name[]): DrawnNode[] {
  const nodes = trace.nodes.map(({ parent, outcome, reason }, id): DrawnNode => {
    const { label, phrase } = names[id];
    const about = {
      kept: phrase,
      pruned: `${phrase}: ${reason}`,
      solution: `${phrase}: a solution`,
    };
    const fate = outcome === "kept" ? "dead" : outcome;
    return { parent, label, about: about[outcome], born: 0, settled: trace.steps.length, fate };
  });
  trace.steps.forEach(({ event, node }, step) => {
    const drawn = nodes[node];
    if (event === "reach") drawn.born = step;
    if (event === (drawn.fate === "dead" ? "finish" : "reach")) drawn.settled = step;
  });
  return nodes;
}

function summarise<Choice>({ stats }: Search<Choice>, trace: Trace<Choice>): string {
  const totals =
    `${counted(stats.nodes, "node")} kept, ${stats.pruned.toLocaleString("en")} pruned, ` +
    counted(stats.solutions, "solution");
  const ending = {
    exhausted: "",
    found: ", where it stopped",
    paused: ", and paused there",
    "node-limit": ", when it reached its node limit",
    "time-limit": ", when it reached its time limit",
  }[stats.status];
  const start = trace.truncated ? `The first ${trace.nodes.length} nodes are drawn. In all: ` : "";
  return start + totals + ending;
}
