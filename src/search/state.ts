// The engine keeps one record for a search, and `choose` and `undo` must change it in place. Code
// that returns a new record instead passes the type checker, so it is refused here.
import { haveSameContents } from "./by-contents.js";
import type { Problem } from "./problem.js";

const ADVICE =
  "choose() and undo() must change the record in place; what they return is not used. " +
  "Write start: () => ({ sum: 0 }), choose: (state, choice) => { state.sum += choice; }";

export function startState<Choice, State>(problem: Problem<Choice, State>): State {
  const state = problem.state?.start() as State;
  if (state === undefined || isObject(state)) return state;
  const quoted = typeof state === "string" ? `"${state}"` : String(state);
  throw new TypeError(`state.start() must return an object, not ${quoted}. ${ADVICE}`);
}

/** Call this after a choice at the root, with what `choose` returned. */
export function requireChangeInPlace<Choice, State>(
  problem: Problem<Choice, State>,
  state: State,
  returned: unknown,
): void {
  if (!isObject(returned) || !isObject(state) || returned === state) return;
  if (returned.constructor !== state.constructor) return;
  if (!haveSameContents(state, problem.state?.start())) return;
  throw new TypeError(
    `state.choose() returned a new record, and left the old as it was. ${ADVICE}`,
  );
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}
