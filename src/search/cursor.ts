// A place in a problem's tree: the path that leads there, and the problem's record for that path.
import { haveSameContents } from "./by-contents.js";
import { requirePath } from "./path.js";
import type { Objection, Problem } from "./problem.js";

const IN_PLACE =
  "choose() and undo() must change the record in place; what they return is not used. " +
  "Write start: () => ({ sum: 0 }), choose: (state, choice) => { state.sum += choice; }";

export class Cursor<Choice, State> {
  readonly path: Choice[] = [];
  readonly state: State;

  constructor(private readonly problem: Problem<Choice, State>) {
    const state = problem.state?.start() as State;
    if (state !== undefined && !isObject(state)) {
      const quoted = typeof state === "string" ? `"${state}"` : String(state);
      throw new TypeError(`state.start() must return an object, not ${quoted}. ${IN_PLACE}`);
    }
    this.state = state;
  }

  choices(): readonly Choice[] {
    const choices = this.problem.choices(this.path, this.state);
    if (Array.isArray(choices)) return choices;
    throw new TypeError("choices() must return an array; return [] where the path must end");
  }

  objectionTo(choice: Choice): Objection {
    return this.problem.reject?.(this.path, choice, this.state);
  }

  isSolution(): boolean {
    return this.problem.isSolution(this.path, this.state);
  }

  choose(choice: Choice): void {
    const returned = this.problem.state?.choose(this.state, choice, this.path);
    if (this.path.length === 0) this.requireChangeInPlace(returned);
    this.path.push(choice);
  }

  undo(): void {
    const choice = this.path.pop() as Choice;
    this.problem.state?.undo(this.state, choice, this.path);
  }

  /** A `choose` that returns a new record passes the type checker, so it is refused here. */
  private requireChangeInPlace(returned: unknown): void {
    const { state, problem } = this;
    if (!isObject(returned) || !isObject(state) || returned === state) return;
    if (returned.constructor !== state.constructor) return;
    if (!haveSameContents(state, problem.state?.start())) return;
    throw new TypeError(
      `state.choose() returned a new record, and left the old as it was. ${IN_PLACE}`,
    );
  }
}

/** The problem's own record, as it stands once the choices of `path` have been made. */
export function stateAfter<Choice, State>(
  problem: Problem<Choice, State>,
  path: readonly Choice[],
): State {
  requirePath(path);
  const cursor = new Cursor(problem);
  for (const choice of path) cursor.choose(choice);
  return cursor.state;
}

function isObject(value: unknown): value is object {
  return Object(value) === value;
}
