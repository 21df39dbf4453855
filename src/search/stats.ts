// What a search counts as it goes.
import type { LimitReached } from "./limits.js";

/** `paused` is a lazy search that has not been read to its end. */
export type Status = "paused" | "exhausted" | "found" | LimitReached;

export interface Stats {
  /** Why the search stopped. Only `exhausted` means that it saw the whole pruned tree. */
  status: Status;
  solutions: number;
  /** Nodes kept: the root, and every choice that was not pruned. */
  nodes: number;
  /** Choices tried, pruned or not: always `nodes - 1 + pruned`. */
  tried: number;
  pruned: number;
  /** `nodes`, split by the length of the path. */
  nodesByDepth: number[];
  /** The most live nodes at any one time: a measure of the memory needed. */
  mostLive: number;
}

export function statsAtRoot(): Stats {
  return {
    status: "paused",
    solutions: 0,
    nodes: 1,
    tried: 0,
    pruned: 0,
    nodesByDepth: [1],
    mostLive: 1,
  };
}
