// Backtracking: choose, explore, undo. As a recursion it is
//
//   function search() {
//     for (const choice of choices()) {
//       if (prunes(choice)) continue;
//       choose(choice);
//       search();
//       undo();
//     }
//   }
//
// The loop below is that recursion with a stack of its own, so that it can pause at a solution, and
// can go deeper than JavaScript's call stack.
import type { Walker } from "./walker.js";

/** Walks the tree below the root. It yields each time that the walker stands on a solution. */
function* backtrack<Choice, State>(walker: Walker<Choice, State>): Generator<void, void> {
  // For each node of the path: its choices, and which of them to try next.
  const stack = [{ choices: walker.choices(), next: 0 }];
  while (true) {
    const node = stack[stack.length - 1];
    if (node.next < node.choices.length) {
      const choice = node.choices[node.next++];
      if (walker.prunes(choice)) continue;
      walker.choose(choice); // Choose,
      if (walker.checkSolution()) yield;
      stack.push({ choices: walker.choices(), next: 0 }); // explore,
    } else {
      if (stack.length === 1) return;
      stack.pop();
      walker.finish();
      walker.undo(); // and undo.
    }
  }
}

export function* depthFirst<Choice, State>(walker: Walker<Choice, State>): Generator<void, void> {
  if (walker.checkSolution()) yield;
  yield* backtrack(walker);
  walker.finish();
}

/** Each round goes one level deeper, and looks for solutions on that level alone. */
export function* iterativeDeepening<Choice, State>(
  walker: Walker<Choice, State>,
): Generator<void, void> {
  if (walker.checkSolution()) yield;
  // A round that reaches no new level has seen the whole tree.
  for (let depth = 1; depth === walker.stats.nodesByDepth.length; depth++) {
    walker.startRound(depth);
    yield* backtrack(walker);
  }
  walker.finish();
}
