// Backtracking: choose, explore, undo. The recursion is kept in a linked list, so that the search
// can pause at a solution and can go deeper than JavaScript's call stack.
import type { Walker } from "./walker.js";

/** What a recursive call would keep in its variables. One record serves every node of its depth. */
export interface Frame<Choice> {
  choices: readonly Choice[];
  /** The index of the choice to try next. */
  next: number;
  readonly above: Frame<Choice> | undefined;
  below: Frame<Choice> | undefined;
}

/** One walk from the root down as far as `deepest`, which stops at solutions from `shallowest` on. */
export interface Pass<Choice> {
  readonly shallowest: number;
  readonly deepest: number;
  /** The frame of the node on which the walker stands. */
  frame: Frame<Choice>;
}

/**
 * Walks on to the next solution, or to the end of the pass, or until `restAt` nodes are counted.
 *
 * This function is copied (loop-copies.ts says why). So it calls the problem's functions itself,
 * defines none of its own, and uses no name from outside but JavaScript's.
 */
export function walkOn<Choice, State>(
  walker: Walker<Choice, State>,
  pass: Pass<Choice>,
  restAt: number,
): "solution" | "end" | "rest" {
  const { problem, bookkeeping, path, state, stats, recorder, isWatched } = walker;
  const { shallowest, deepest } = pass;
  let { frame } = pass;
  let pauses = false;
  while (!pauses && stats.nodes < restAt) {
    let choices = path.length < deepest ? walker.checked(problem.choices(path, state)) : [];
    let next = 0;
    let pruned = 0;

    // Look for a choice worth following: here, or failing that, further up.
    for (;;) {
      if (next < choices.length) {
        const reason = problem.reject?.(path, choices[next], state);
        if (!reason) break;
        pruned++;
        if (isWatched && !walker.notePrune(choices[next], reason)) break;
        next++;
      } else {
        if (frame.above === undefined) break;
        const last = path.pop() as Choice;
        bookkeeping?.undo(state, last, path);
        recorder?.finish();
        recorder?.leave();
        frame = frame.above;
        ({ choices, next } = frame);
      }
    }
    walker.countPruned(pruned);
    if (next >= choices.length || (isWatched && !walker.mayGoOn())) return "end";

    // Follow it.
    const choice = choices[next];
    const returned = bookkeeping?.choose(state, choice, path);
    if (path.length === 0) walker.checkChoose(returned);
    const depth = path.push(choice);
    walker.countKept(depth);
    recorder?.enter(choice);
    frame.choices = choices;
    frame.next = next + 1;
    frame = frame.below ??= { choices, next: 0, above: frame, below: undefined };
    pauses = depth >= shallowest && problem.isSolution(path, state) && walker.noteSolution();
  }
  pass.frame = frame;
  return pauses ? "solution" : "rest";
}
