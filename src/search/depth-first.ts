// The two orders that store only one path. Both are made of passes of the loop `walkOn`.
import type { Pass } from "./depth-first-loop.js";
import { Runner } from "./loop-copies.js";
import type { Walker } from "./walker.js";

/** Yields each time the walker stands on a solution. */
export function* depthFirst<Choice, State>(walker: Walker<Choice, State>): Generator<void, void> {
  if (walker.checkSolution()) yield;
  const runner = new Runner(walker);
  const pass = passFromRoot<Choice>(1, ANY_DEPTH);
  while (runner.toNextSolution(pass)) yield;
  if (!walker.stopped) walker.finish();
}

/** Each pass goes one level deeper, and looks for solutions on that level alone. */
export function* iterativeDeepening<Choice, State>(
  walker: Walker<Choice, State>,
): Generator<void, void> {
  if (walker.checkSolution()) yield;
  const runner = new Runner(walker);
  // A pass that reaches no new level has seen the whole tree.
  for (let depth = 1; depth === walker.stats.nodesByDepth.length; depth++) {
    walker.recorder?.startRound(depth);
    const pass = passFromRoot<Choice>(depth, depth);
    while (runner.toNextSolution(pass)) yield;
    if (walker.stopped) return;
  }
  walker.finish();
}

/** Deeper than memory allows. Unlike Infinity it is an integer, and so is quicker to compare. */
const ANY_DEPTH = 2 ** 30 - 1;

function passFromRoot<Choice>(shallowest: number, deepest: number): Pass<Choice> {
  const frame = { choices: [], next: 0, above: undefined, below: undefined };
  return { shallowest, deepest, frame };
}
