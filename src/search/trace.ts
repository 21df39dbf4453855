// A record of the start of a search, for drawing. Nodes are numbered in the order they were
// reached, and node 0 is the root.

import type { Order } from "./order.js";

export interface TraceNode<Choice> {
  /** -1 at the root. */
  parent: number;
  /** The choice that led here from the parent; the root has none. */
  choice?: Choice;
  outcome: "kept" | "pruned" | "solution";
  /** Why the node was pruned. */
  reason?: string;
}

export interface TraceStep {
  /** A node is reached once; a kept node is finished once all its choices have been tried. */
  event: "reach" | "finish";
  node: number;
}

export interface Trace<Choice> {
  order: Order;
  nodes: TraceNode<Choice>[];
  steps: TraceStep[];
  /** True when the search went on after the trace was full. */
  truncated: boolean;
}

/** About as many nodes as a picture can show one by one. */
export const DEFAULT_TRACE_SIZE = 300;

/** The number given to a node that came too late to be recorded. */
const UNRECORDED = -1;

export class Recorder<Choice> {
  readonly trace: Trace<Choice>;
  /** The numbers of the nodes along the path. */
  private readonly trail: number[] = [0];

  constructor(
    private readonly capacity: number,
    order: Order,
  ) {
    this.trace = {
      order,
      nodes: [{ parent: -1, outcome: "kept" }],
      steps: [{ event: "reach", node: 0 }],
      truncated: false,
    };
  }

  /** The number of the current node. */
  here(): number {
    return this.trail[this.trail.length - 1];
  }

  /** Records a child that is kept, and moves to it. */
  enter(choice: Choice): void {
    this.trail.push(this.reach(choice));
  }

  revisit(node: number): void {
    this.trail.push(node);
  }

  leave(): void {
    this.trail.pop();
  }

  /** Records a child, pruned if there is a reason, and returns its number. */
  reach(choice: Choice, reason?: string): number {
    const parent = this.here();
    const { nodes, steps } = this.trace;
    if (nodes.length + 1 > this.capacity) {
      this.trace.truncated = true;
      return UNRECORDED;
    }
    steps.push({ event: "reach", node: nodes.length });
    nodes.push(
      reason ? { parent, choice, outcome: "pruned", reason } : { parent, choice, outcome: "kept" },
    );
    return nodes.length - 1;
  }

  markSolution(): void {
    const node = this.here();
    if (node !== UNRECORDED) this.trace.nodes[node].outcome = "solution";
  }

  finish(): void {
    if (!this.trace.truncated) this.trace.steps.push({ event: "finish", node: this.here() });
  }
}

/** The choices that lead from the root to `node`. */
export function pathTo<Choice>(trace: Trace<Choice>, node: number): Choice[] {
  const path: Choice[] = [];
  for (let at = node; at > 0; at = trace.nodes[at].parent) {
    path.push(trace.nodes[at].choice as Choice);
  }
  return path.toReversed();
}
