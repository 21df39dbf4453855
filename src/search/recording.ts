// What the trace of a search and the trace of a game share: each keeps only its start, for drawing.
import { checkedLimit } from "./limits.js";

export interface TraceOption {
  /** Record the search for a stepper: `true` for its first 300 nodes, or say how many. */
  trace?: boolean | number;
}

/** Nodes are numbered in the order that they were first reached, and node 0 is the root. */
export interface Recorded<Node, Step> {
  nodes: Node[];
  steps: Step[];
  /** True when the search went on after the trace was full. */
  truncated: boolean;
}

/** About as many nodes as a picture can show one by one. */
const USUAL_SIZE = 300;
const LARGEST_SIZE = 1_000_000;

/** How many nodes to record; 0 if no trace is wanted. */
export function traceSize({ trace = false }: TraceOption): number {
  if (typeof trace === "boolean") return trace ? USUAL_SIZE : 0;
  return Math.min(checkedLimit("trace", trace, 1), LARGEST_SIZE);
}

/** Writes a trace until it is full, and then nothing more. */
export class Recording<Node, Step> {
  /** How many nodes have been reached, recorded or not. */
  reached = 0;

  constructor(
    private readonly trace: Recorded<Node, Step>,
    private readonly size: number,
  ) {}

  /** Counts a visit to a node, and says whether there is room to record it. */
  countVisit(): boolean {
    this.trace.truncated = ++this.reached > this.size;
    return !this.trace.truncated;
  }

  /** Returns the node's number, or -1 if it came too late. */
  addNode(node: Node): number {
    return this.countVisit() ? this.trace.nodes.push(node) - 1 : -1;
  }

  addStep(step: Step): void {
    if (!this.trace.truncated) this.trace.steps.push(step);
  }
}
