// A recorded run, as the notes look at it.
import type { Observation, RecordedCall, Snapshot, Step } from "../../../charts/calls/recording.js";
import type { Place, Site } from "../protocol.js";

export interface RunFacts {
  calls: RecordedCall[];
  steps: Step[];
  /** One for each function. */
  sites: Site[];
  result: Snapshot;
  /** One for each step. */
  places: Place[];
  /** Its calls passed the limit on depth, or filled the stack. */
  isTooDeep: boolean;
  isStopped: boolean;
}

export interface Call extends RecordedCall {
  site: Site;
  caller?: Call;
  children: Call[];
  /** Its own steps, as indexes. */
  steps: number[];
  /** The functions that its function calls anywhere in the run, directly or not. */
  leadsTo: Set<Site>;
  /** Is it part of a recursion? A callback between two calls of a function is. A helper is not. */
  isRecursive: boolean;
}

export class Run {
  readonly calls: Call[];
  readonly steps: Step[];

  constructor(readonly facts: RunFacts) {
    this.steps = facts.steps;
    const callees = calleesOf(facts);
    this.calls = facts.calls.map((call) => {
      const site = facts.sites[call.function];
      const leadsTo = callees.get(site)!;
      return { ...call, site, children: [], steps: [], leadsTo, isRecursive: leadsTo.has(site) };
    });
    for (const [i, { call }] of this.steps.entries()) this.calls[call ?? -1]?.steps.push(i);
    for (const call of this.calls) {
      call.caller = this.calls[call.parent ?? -1];
      call.caller?.children.push(call);
    }
  }

  callAt(step: number): Call | undefined {
    return this.calls[this.steps[step].call ?? -1];
  }

  /** The step of the line that made a change which `step` is the first to show. */
  causeOf(step: number): number {
    const caller = this.steps[step - 1].kind === "return" && this.callAt(step - 1)?.caller;
    return (caller && caller.steps.findLast((each) => each < step)) || step - 1;
  }

  observation(kind: Observation["kind"], step: number, text: string): Observation {
    return { kind, step, sentence: `Step ${step}, line ${this.steps[step].line}: ${text}` };
  }
}

function calleesOf({ sites, calls }: RunFacts): Map<Site, Set<Site>> {
  const callees = new Map(sites.map((site) => [site, new Set<Site>()]));
  for (const { parent, function: callee } of calls) {
    if (parent !== undefined) callees.get(sites[calls[parent].function])!.add(sites[callee]);
  }
  for (const reached of callees.values()) {
    for (const site of reached) for (const next of callees.get(site)!) reached.add(next);
  }
  return callees;
}

/** Nearest first. */
export function* ancestorsOf({ caller }: Call): Generator<Call> {
  for (; caller; caller = caller.caller) yield caller;
}
