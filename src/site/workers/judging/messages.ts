// What passes between the judge's worker and an answer's.
import type { Reply, Script } from "../../../judge/sandbox/protocol.js";

/** The function that an answer's loops call in each round. */
export const TICK = "__tick";

/** An answer's script, as a function of that one. */
export function withTick(script: string): string {
  return `(${TICK}) => ${script}`;
}

export interface Call {
  kind: "call";
  answer: Script;
  args: string;
  printLimit: number;
  milliseconds: number;
  memoryBytes: number;
}

/** A worker is furnished once, with the texts of its kits, and then says that it is ready. */
export type Order = { kind: "furnish"; kits: string[] } | Call;

export type News =
  | { kind: "ready" }
  /** Sent at once, since the worker may be ended before it can reply. */
  | { kind: "printing"; text: string }
  | { kind: "reply"; reply: Reply };
