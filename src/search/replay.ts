import { requirePath } from "./path.js";
import type { Problem } from "./problem.js";
import { requireChangeInPlace, startState } from "./state.js";

/** The problem's own record, as it stands once the choices of `path` have been made. */
export function stateAfter<Choice, State>(
  problem: Problem<Choice, State>,
  path: readonly Choice[],
): State {
  requirePath(path);
  const state = startState(problem);
  const made: Choice[] = [];
  for (const choice of path) {
    const returned = problem.state?.choose(state, choice, made);
    if (made.length === 0) requireChangeInPlace(problem, state, returned);
    made.push(choice);
  }
  return state;
}
