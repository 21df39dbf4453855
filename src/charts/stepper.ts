// The course's signature picture: a slider moves through a search, and the tree grows beside the
// puzzle's state.
//
//   show(stepper(explore(queens(4), { trace: true }), { view: queensView(4) }));
import { pathTo, type Search, type Trace } from "../search/index.js";
import type { Chart } from "./chart.js";
import { flipbook } from "./flipbook.js";
import type { Standing, View } from "./shapes.js";
import { drawable, subtitleFor, treeWidthBeside, withSlider } from "./slider.js";
import { growingTree, layOutTree, type DrawnNode } from "./tree.js";
import { pathView } from "./views/path.js";
import { counted, inBrief, stateInWords } from "./words.js";

export interface StepperOptions<Choice> {
  title?: string;
  /** How to draw the puzzle's state. The default lists the choices made so far. */
  view?: View<Choice>;
}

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
  const trace = drawable(search.trace);
  const paths = trace.nodes.map((_, node) => pathTo(trace, node));
  const names = paths.map((path) => nameLastChoice(path, view));
  const frames = framesOf(trace, names);
  const layout = layOutTree(
    trace.nodes.map((node) => node.parent),
    treeWidthBeside(view.width),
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
    story: storyOf(trace, paths, view),
    panels: [
      growingTree(
        drawnNodes(trace, names),
        frames.map((frame) => frame.expanding),
        layout,
      ),
      flipbook(drawings, view.width, view.height),
    ],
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
      const next = trace.steps[step + 1];
      if (!next && !trace.truncated)
        return frame(0, -1, "Nothing is left to try. The search is over.");
      if (trace.order !== "breadth-first") {
        return frame(parent, parent, `Nothing is left to try here. Backtrack: undo ${phrase}.`);
      }
      const oldest = next?.event === "reach" ? trace.nodes[next.node].parent : (next?.node ?? node);
      return frame(oldest, oldest, "That node is dead. Go on from the oldest live node.");
    }
    tally[outcome]++;
    if (node === 0)
      return frame(0, 0, "Start at the root. Drag the slider, or click it and use ← →.");
    if (outcome === "pruned") return frame(node, parent, `Try ${phrase}. Pruned: ${reason}.`);
    const waits = trace.order === "breadth-first";
    const kept = `Nothing rules it out, so ${waits ? "it joins the queue" : "keep it"}.`;
    const news = outcome === "solution" ? "A solution!" : kept;
    return frame(node, waits ? parent : node, `Try ${phrase}. ${news}`);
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

function storyOf<Choice>(trace: Trace<Choice>, paths: Choice[][], view: View<Choice>): string {
  const depth = Math.max(...paths.map((path) => path.length));
  const sentences = [`A search tree grows to ${counted(depth, "level")} below its root.`];
  for (const [outcome, name] of [
    ["pruned", "prune"],
    ["solution", "solution"],
  ]) {
    const step = trace.steps.findIndex(({ node }) => trace.nodes[node].outcome === outcome);
    if (step < 0) continue;
    const { node } = trace.steps[step];
    const news =
      outcome === "pruned"
        ? `${nameLastChoice(paths[node], view).phrase} (${trace.nodes[node].reason})`
        : stateInWords(view, paths[node]);
    sentences.push(`The first ${name} is at step ${step}: ${news}.`);
  }
  return sentences.join(" ");
}

function summarise<Choice>({ stats }: Search<Choice>, trace: Trace<Choice>): string {
  const totals =
    `${counted(stats.nodes, "node")} kept, ${stats.pruned.toLocaleString("en")} pruned, ` +
    counted(stats.solutions, "solution");
  return subtitleFor(trace, totals, stats.status);
}
