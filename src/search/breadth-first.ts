// Level by level. A waiting node holds only its choice and its parent; to expand it, the walker
// undoes and remakes just the choices in which it differs from the node before.
import { MAX_HELD } from "./limits.js";
import type { Walker } from "./walker.js";

interface Waiting<Choice> {
  parent: Waiting<Choice> | undefined;
  choice: Choice;
  /** Its number in the trace. */
  mark: number;
}

/** Yields each time the walker stands on a solution. */
export function* breadthFirst<Choice, State>(walker: Walker<Choice, State>): Generator<void, void> {
  /** The nodes of the walker's path, from depth 1 down. */
  const trail: Waiting<Choice>[] = [];
  // The root is `undefined`: no choice leads to it.
  let level: (Waiting<Choice> | undefined)[] = [undefined];
  if (walker.checkSolution()) yield;
  for (let depth = 0; level.length > 0; depth++) {
    const nextLevel: Waiting<Choice>[] = [];
    for (const [index, node] of level.entries()) {
      moveTo(walker, trail, node, depth);
      for (const choice of walker.choices()) {
        if (walker.prunes(choice)) continue;
        walker.choose(choice);
        if (walker.stats.nodes > MAX_HELD) throw tooWide();
        nextLevel.push({ parent: node, choice, mark: walker.recorder?.here() ?? 0 });
        const live = level.length - index + nextLevel.length;
        walker.stats.mostLive = Math.max(walker.stats.mostLive, live);
        if (walker.checkSolution()) yield;
        walker.undo();
      }
      walker.finish();
    }
    level = nextLevel;
  }
}

function tooWide(): RangeError {
  return new RangeError(
    `Breadth-first search keeps its nodes in memory, and has reached its limit of ${MAX_HELD}. ` +
      'Set maxNodes to stop sooner, or use the order "iterative-deepening", which keeps one path.',
  );
}

function moveTo<Choice, State>(
  walker: Walker<Choice, State>,
  trail: Waiting<Choice>[],
  target: Waiting<Choice> | undefined,
  depth: number,
): void {
  const descent: Waiting<Choice>[] = [];
  let shared = depth;
  for (let node = target; node && node !== trail[shared - 1]; node = node.parent) {
    descent.push(node);
    shared--;
  }
  for (; trail.length > shared; trail.pop()) walker.undo();
  for (const node of descent.toReversed()) {
    walker.revisit(node.choice, node.mark);
    trail.push(node);
  }
}
