// Backtracking: choose, explore, undo. The recursion is kept in two arrays, so that the search
// can pause at a solution and can go deeper than JavaScript's call stack.
import type { Walker } from "./walker.js";

/** Yields each time the walker stands on a solution. */
export function* depthFirst<Choice, State>(walker: Walker<Choice, State>): Generator<void, void> {
  if (walker.checkSolution()) yield;
  yield* belowRoot(walker, 1, Infinity);
  if (!walker.stopped) walker.finish();
}

/** Each pass goes one level deeper, and looks for solutions on that level alone. */
export function* iterativeDeepening<Choice, State>(
  walker: Walker<Choice, State>,
): Generator<void, void> {
  if (walker.checkSolution()) yield;
  // A pass that reaches no new level has seen the whole tree.
  for (let depth = 1; depth === walker.stats.nodesByDepth.length; depth++) {
    yield* belowRoot(walker, depth, depth);
    if (walker.stopped) return;
  }
  walker.finish();
}

/** Walks down as far as `deepest`, and yields at the solutions from `shallowest` on. */
function* belowRoot<Choice, State>(
  walker: Walker<Choice, State>,
  shallowest: number,
  deepest: number,
): Generator<void, void> {
  const choicesAbove: (readonly Choice[])[] = [];
  const nextAbove: number[] = [];
  let choices = walker.choices();
  let next = 0;
  while (!walker.stopped) {
    if (next < choices.length) {
      if (!walker.tryChoice(choices[next++])) continue;
      const depth = walker.path.length;
      if (depth >= shallowest && walker.checkSolution()) yield;
      choicesAbove.push(choices);
      nextAbove.push(next);
      choices = depth < deepest ? walker.choices() : [];
      next = 0;
    } else {
      if (choicesAbove.length === 0) return;
      walker.finish();
      walker.undo();
      choices = choicesAbove.pop()!;
      next = nextAbove.pop()!;
    }
  }
}
