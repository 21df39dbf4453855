// Backtracking: choose, explore, undo. The recursion is kept in a linked list, so that the search
// can pause at a solution and can go deeper than JavaScript's call stack.
import type { Walker } from "./walker.js";

/** Yields each time the walker stands on a solution. */
export function* depthFirst<Choice, State>(walker: Walker<Choice, State>): Generator<void, void> {
  if (walker.checkSolution()) yield;
  const pass = new Pass(walker, 1, ANY_DEPTH);
  while (pass.toNextSolution()) yield;
  if (!walker.stopped) walker.finish();
}

/** Each pass goes one level deeper, and looks for solutions on that level alone. */
export function* iterativeDeepening<Choice, State>(
  walker: Walker<Choice, State>,
): Generator<void, void> {
  if (walker.checkSolution()) yield;
  // A pass that reaches no new level has seen the whole tree.
  for (let depth = 1; depth === walker.stats.nodesByDepth.length; depth++) {
    const pass = new Pass(walker, depth, depth);
    while (pass.toNextSolution()) yield;
    if (walker.stopped) return;
  }
  walker.finish();
}

/** Deeper than memory allows. Unlike Infinity it is an integer, and so is quicker to compare. */
const ANY_DEPTH = 2 ** 30 - 1;

/** What a recursive call would keep in its variables. One record serves every node of its depth. */
class Frame<Choice> {
  choices: readonly Choice[] = [];
  /** The index of the choice to try next. */
  next = 0;
  below: Frame<Choice> | undefined = undefined;

  constructor(readonly above?: Frame<Choice>) {}
}

/** One walk from the root down as far as `deepest`, which stops at solutions from `shallowest` on. */
class Pass<Choice, State> {
  private frame = new Frame<Choice>();

  constructor(
    private readonly walker: Walker<Choice, State>,
    private readonly shallowest: number,
    private readonly deepest: number,
  ) {}

  /** Says whether there was one. This is the engine's inner loop: in a generator it is slower. */
  toNextSolution(): boolean {
    const { walker, shallowest, deepest } = this;
    let { frame } = this;
    let depth = walker.path.length;
    let choices = depth < deepest ? walker.choices() : [];
    let next = 0;
    for (;;) {
      next = walker.skipPruned(choices, next);
      if (next < choices.length) {
        if (!walker.keep(choices[next])) return false;
        frame.choices = choices;
        frame.next = next + 1;
        frame = frame.below ??= new Frame(frame);
        if (++depth >= shallowest && walker.checkSolution()) break;
        choices = depth < deepest ? walker.choices() : [];
        next = 0;
      } else {
        if (frame.above === undefined || walker.stopped) return false;
        walker.finish();
        walker.undo();
        depth--;
        frame = frame.above;
        ({ choices, next } = frame);
      }
    }
    this.frame = frame;
    return true;
  }
}
