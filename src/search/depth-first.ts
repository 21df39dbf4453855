// Backtracking: choose, explore, undo. The recursion is kept in two arrays, so that the search
// can pause at a solution and can go deeper than JavaScript's call stack.
import type { Walker } from "./walker.js";

/** Yields each time the walker stands on a solution. */
export function* depthFirst<Choice, State>(walker: Walker<Choice, State>): Generator<void, void> {
  const choicesAbove: (readonly Choice[])[] = [];
  const nextAbove: number[] = [];
  if (walker.checkSolution()) yield;
  let choices = walker.choices();
  let next = 0;
  while (!walker.stopped) {
    if (next < choices.length) {
      if (!walker.tryChoice(choices[next++])) continue;
      if (walker.checkSolution()) yield;
      choicesAbove.push(choices);
      nextAbove.push(next);
      choices = walker.choices();
      next = 0;
    } else {
      walker.finish();
      if (choicesAbove.length === 0) return;
      walker.undo();
      choices = choicesAbove.pop()!;
      next = nextAbove.pop()!;
    }
  }
}
