// What one recursive call does to the state that it shares with its callers.
import type { Snapshot } from "../../../charts/calls/recording.js";
import { editsBetween, idOf, partsOf, type Edit } from "./compare.js";
import type { Call, Run } from "./run.js";

/** A change that the call made itself, or through a helper. */
export interface Change {
  /** The step whose line made it. */
  step: number;
  /** How many recursive calls it had made by then. */
  explored: number;
  edits: Edit[];
}

export function growthOf({ edits }: Change): number {
  return edits.reduce((sum, { growth }) => sum + growth, 0);
}

export class Changes {
  /** By the name of the part that changed. */
  readonly own: Map<string, Change[]> = new Map();
  /** The recursive calls that it made. */
  readonly explores: Call[];
  private readonly states = new Map<number, Map<string, Snapshot>>();

  constructor(
    private readonly run: Run,
    readonly call: Call,
  ) {
    // A recursion of its own, such as a flood fill inside a search, is only a helper.
    this.explores = call.children.filter(
      (child) => child.leadsTo.has(call.site) && !isIdleCallback(child),
    );
    let explored = 0;
    for (const [i, next] of call.steps.slice(1).entries()) {
      const [step, before] = [call.steps[i], explored];
      while (this.explores[explored]?.firstStep < next) explored++;
      // A generator runs by turns with its caller.
      const isExploring = explored > before || (this.explores[explored - 1]?.lastStep ?? 0) > step;
      if (!isExploring && run.steps[step].kind !== "yield") this.compare(step, next, explored);
    }
  }

  /** Its own steps between recursive call number `index` and the one before that. */
  stepsBefore(index: number): number[] {
    const [from, to] = [this.explores[index - 1]?.lastStep, this.explores[index]?.firstStep];
    if (index > 0 && from === undefined) return [];
    return this.call.steps.slice(this.countUpTo(from ?? -1), this.countUpTo(to ?? Infinity));
  }

  private countUpTo(step: number): number {
    const count = this.call.steps.findIndex((each) => each > step);
    return count < 0 ? this.call.steps.length : count;
  }

  /** The shared state at one of the call's own steps. */
  at(step: number): Map<string, Snapshot> {
    if (!this.states.has(step)) {
      const { site, args } = this.call;
      const shared = this.run.steps[step].variables.filter(({ name, scope, value }) => {
        const given = idOf(args[site.parameters.indexOf(name)]);
        return (
          scope !== "local" || name === "this" || (given !== undefined && given === idOf(value))
        );
      });
      this.states.set(
        step,
        new Map(shared.flatMap(partsOf).map(({ name, value }) => [name, value])),
      );
    }
    return this.states.get(step)!;
  }

  private compare(step: number, next: number, explored: number): void {
    const [old, now] = [step, next].map((each) => this.run.steps[each].variables);
    if (
      now.every(
        (variable) =>
          old.includes(variable) || (variable.scope === "local" && !idOf(variable.value)),
      )
    )
      return;
    const [before, after] = [this.at(step), this.at(next)];
    // A list that has a name of its own is not also counted as part of whatever holds it.
    const named = new Set([...after.values()].map(idOf));
    for (const [name, value] of after) {
      const edits = before.has(name) ? editsBetween(before.get(name), value, named) : [];
      if (edits.length === 0) continue;
      if (!this.own.has(name)) this.own.set(name, []);
      this.own.get(name)!.push({ step, explored, edits });
    }
  }
}

function isIdleCallback({ site, children }: Call): boolean {
  return site.isAnonymous && !children.some(({ isRecursive }) => isRecursive);
}
