// Knuth's estimate of a tree's size, without searching it. A probe walks down at random, and
// supposes that every node on a level has as many children as the one that it met there. One probe
// can be far out, but the average over all possible probes is exactly right.
//
//   estimateSize(queens(20)).nodes
import { Cursor } from "./cursor.js";
import { requireDepth } from "./limits.js";
import type { Problem } from "./problem.js";
import { Random } from "./random.js";

const MAX_PROBES = 10_000_000;

export interface Estimate {
  /** What `explore` would count, averaged over the probes and rounded. */
  nodes: number;
  solutions: number;
  /** Each probe's own estimate of `nodes`. If a few dwarf the rest, use more probes. */
  probes: number[];
}

export interface EstimateOptions {
  /** The default is 1,000. */
  probes?: number;
  seed?: number | string;
}

/** Estimates how many nodes and solutions a problem's pruned tree has, by random probes. */
export function estimateSize<Choice, State>(
  problem: Problem<Choice, State>,
  { probes = 1000, seed = 1 }: EstimateOptions = {},
): Estimate {
  const random = new Random(seed);
  if (!Number.isInteger(probes) || probes < 1 || probes > MAX_PROBES) {
    throw new RangeError(`probes must be a whole number from 1 to ${MAX_PROBES}, not ${probes}`);
  }
  const results = Array.from({ length: probes }, () => probe(problem, random));
  const mean = (part: "nodes" | "solutions"): number =>
    Math.round(results.reduce((sum, result) => sum + result[part], 0) / results.length);
  return {
    nodes: mean("nodes"),
    solutions: mean("solutions"),
    probes: results.map(({ nodes }) => nodes),
  };
}

function probe<Choice, State>(
  problem: Problem<Choice, State>,
  random: Random,
): { nodes: number; solutions: number } {
  const cursor = new Cursor(problem);
  const total = { nodes: 0, solutions: 0 };
  let levelSize = 1;
  while (true) {
    requireDepth(cursor.path.length);
    total.nodes += levelSize;
    if (cursor.isSolution()) total.solutions += levelSize;
    const kept = cursor.choices().filter((choice) => !cursor.objectionTo(choice));
    if (kept.length === 0) return total;
    levelSize *= kept.length;
    cursor.choose(random.pick(kept));
  }
}
