import type { Problem } from "./problem.js";

/** The problem's own record, as it stands once the choices of `path` have been made. */
export function stateAfter<Choice, State>(
  problem: Problem<Choice, State>,
  path: readonly Choice[],
): State {
  const state = problem.state?.start() as State;
  const made: Choice[] = [];
  for (const choice of path) {
    problem.state?.choose(state, choice, made);
    made.push(choice);
  }
  return state;
}
