// A matter of speed alone: with or without this file, a search does exactly the same.
//
// V8 makes a loop fast by pasting into it the functions that it calls, but only while each call
// has always gone to the same function. Once `walkOn` has served a few problems, it runs at half
// speed for them all. So a kind of problem that has been searched at length gets a copy of the
// loop to itself, compiled from the loop's own text, which V8 takes for a new function.
import { walkOn, type Pass } from "./depth-first-loop.js";
import type { Problem } from "./problem.js";
import type { Walker } from "./walker.js";

/** Problems whose functions have the same text, such as `queens(8)` and `queens(12)`. */
interface Kind {
  loop: typeof walkOn;
  nodes: number;
  /** The problem for which `loop` was copied, if it was. */
  owner?: WeakRef<object>;
}

/** A search smaller than this is not even looked up. */
const FIRST_REST = 128;
const LONGEST_STRETCH = 4096;
/** A new copy takes some milliseconds to warm up: about what it saves on this many nodes. */
export const WORTH_A_COPY = 400_000;
/** A cell that is run again makes new functions with the old text, and they slow the old copy. */
export const WORTH_A_NEW_COPY = 1_000_000;
export const MAX_KINDS = 64;

const kinds = new Map<string, Kind>();
let searchesBegun = 0;
let copiesMade = 0;

/** Runs the loop for one search, in stretches. At each rest it may change to a faster copy. */
export class Runner<Choice, State> {
  private loop = walkOn;
  private kind: Kind | undefined = undefined;
  private restedAt = 0;
  private restAt = FIRST_REST;

  constructor(private readonly walker: Walker<Choice, State>) {
    searchesBegun++;
  }

  /** Says whether there was one. */
  toNextSolution(pass: Pass<Choice>): boolean {
    for (;;) {
      const outcome = this.loop(this.walker, pass, this.restAt);
      if (outcome !== "rest") return outcome === "solution";
      this.rest();
    }
  }

  private rest(): void {
    const { problem, stats } = this.walker;
    const kind = (this.kind ??= kindOf(problem));
    kind.nodes += stats.nodes - this.restedAt;
    const isDue = kind.owner
      ? this.restedAt < WORTH_A_NEW_COPY && stats.nodes >= WORTH_A_NEW_COPY
      : kind.nodes >= WORTH_A_COPY;
    // A program's only search has the original to itself.
    if (isDue && searchesBegun > 1 && kind.owner?.deref() !== problem) {
      kind.loop = copyOfLoop();
      kind.owner = new WeakRef(problem);
    }
    this.loop = kind.loop;
    this.restedAt = stats.nodes;
    this.restAt = stats.nodes + Math.min(stats.nodes, LONGEST_STRETCH);
  }
}

function kindOf<Choice, State>({ choices, reject, isSolution }: Problem<Choice, State>): Kind {
  const text = `${choices}${reject}${isSolution}`;
  let kind = kinds.get(text);
  if (!kind) {
    const [oldest] = kinds.keys();
    if (kinds.size === MAX_KINDS) kinds.delete(oldest);
    kinds.set(text, (kind = { loop: walkOn, nodes: 0 }));
  }
  return kind;
}

function copyOfLoop(): typeof walkOn {
  // The number matters: given the very same text twice, V8 reuses what it learned the first time.
  const name = `//# sourceURL=walkOn-copy-${++copiesMade}`;
  try {
    return new Function(`"use strict"; return ${walkOn}\n${name}`)();
  } catch (error) {
    // The grading sandbox forbids making code from text.
    if (error instanceof EvalError) return walkOn;
    throw error;
  }
}
