// A record of the start of a search, for drawing. Nodes are numbered in the order they were first
// reached, and node 0 is the root.

import { looksAlike } from "./looks-alike.js";
import type { Order } from "./order.js";
import type { Problem } from "./problem.js";

/** What the search made of a choice. */
export interface Verdict {
  outcome: "kept" | "pruned" | "solution";
  /** Why the node was pruned. */
  reason?: string;
}

/** The verdict is the one from the first time that the node was reached. */
export interface TraceNode<Choice> extends Verdict {
  /** -1 at the root. */
  parent: number;
  /** The choice that led here from the parent; the root has none. */
  choice?: Choice;
}

export interface TraceStep {
  /**
   * A node is reached, and if it is kept, it is finished when the search tries no more below it.
   * Iterative deepening starts each of its rounds at the root, and reaches the same nodes again.
   */
  event: "reach" | "finish" | "round";
  node: number;
  /** The new verdict on a node that an earlier round has reached. */
  again?: Verdict;
  /** How deep the round goes, if that is known. */
  depthLimit?: number;
}

export interface Trace<Choice> {
  order: Order;
  nodes: TraceNode<Choice>[];
  steps: TraceStep[];
  /** True when the search went on after the trace was full. */
  truncated: boolean;
  /** What was searched, so that a view can ask what follows from a path. It is not enumerable. */
  readonly problem?: Problem<Choice, unknown>;
}

/** About as many nodes as a picture can show one by one. */
export const DEFAULT_TRACE_SIZE = 300;

/** The number given to a node that came too late to be recorded. */
const UNRECORDED = -1;

export class Recorder<Choice> {
  readonly trace: Trace<Choice>;
  /** The numbers of the nodes along the path. */
  private readonly trail: number[] = [0];
  private reached = 1;
  private latest: Verdict;
  /** Each node's children from earlier rounds, until this round reaches them. */
  private awaited: number[][] = [];

  constructor(
    private readonly capacity: number,
    order: Order,
    problem: Problem<Choice, unknown>,
  ) {
    this.trace = {
      order,
      nodes: [{ parent: -1, outcome: "kept" }],
      steps: [{ event: "reach", node: 0 }],
      truncated: false,
    };
    Object.defineProperty(this.trace, "problem", { value: problem });
    this.latest = this.trace.nodes[0];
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
    const { nodes, steps } = this.trace;
    if (++this.reached > this.capacity) {
      this.trace.truncated = true;
      return UNRECORDED;
    }
    const verdict: Verdict = reason ? { outcome: "pruned", reason } : { outcome: "kept" };
    const known = this.takeAwaited(choice, verdict);
    if (known !== undefined) {
      this.latest = verdict;
      steps.push({ event: "reach", node: known, again: verdict });
      return known;
    }
    const node = nodes.push({ parent: this.here(), choice, ...verdict }) - 1;
    this.latest = nodes[node];
    steps.push({ event: "reach", node });
    return node;
  }

  /** The node just reached is a solution. */
  markSolution(): void {
    if (!this.trace.truncated) this.latest.outcome = "solution";
  }

  finish(): void {
    if (!this.trace.truncated) this.trace.steps.push({ event: "finish", node: this.here() });
  }

  /** The search starts from the root, as if it had seen nothing. */
  startRound(depthLimit?: number): void {
    const { nodes, steps, truncated } = this.trace;
    if (truncated) return;
    steps.push({ event: "round", node: 0, depthLimit });
    this.latest = nodes[0];
    this.awaited = nodes.map(() => []);
    nodes.forEach(({ parent }, node) => this.awaited[parent]?.push(node));
  }

  /** A node that was pruned has no children, so it cannot stand for a choice that is now kept. */
  private takeAwaited(choice: Choice, { outcome }: Verdict): number | undefined {
    const children = this.awaited[this.here()] ?? [];
    const place = children.findIndex((child) => {
      const old = this.trace.nodes[child];
      return looksAlike(old.choice, choice) && (old.outcome !== "pruned" || outcome === "pruned");
    });
    return place < 0 ? undefined : children.splice(place, 1)[0];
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
