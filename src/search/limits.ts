// When a search must give up.

export interface Limits {
  /** Stop rather than keep more nodes than this, the root included. */
  maxNodes?: number;
  /** Stop after searching for about this many milliseconds. */
  maxMilliseconds?: number;
}

/** Deeper than this, a search is taken to have no bottom. It fails before memory does. */
export const MAX_DEPTH = 100_000;

/** The most nodes that a search holds in memory, whatever `maxNodes` allows. They fit in 2 GB. */
export const MAX_HELD = 5_000_000;
/** A longer trace is cut here, and marked as truncated. */
export const MAX_TRACE = 1_000_000;

/** Setting `maxNodes` allows a deeper search, as far as memory does. */
export function requireDepth(depth: number, maxNodes = Infinity): void {
  const deepest = maxNodes === Infinity ? MAX_DEPTH : MAX_HELD;
  if (depth <= deepest) return;
  throw new RangeError(
    `The search is ${deepest} choices deep and still descending. ` +
      `Make choices() return [] where a path must end, or set maxNodes to at most ${MAX_HELD}.`,
  );
}

/** Returns the limit, or Infinity where none was set. */
export function checkedLimit(name: string, limit: number | undefined, least: number): number {
  if (limit === undefined) return Infinity;
  if (typeof limit === "number" && limit >= least) return limit;
  throw new RangeError(`${name} must be a number from ${least} up, not ${String(limit)}`);
}

const TICK_MILLISECONDS = 200;

/** A countdown that runs only while the search does, and that ticks a few times a second. */
export class Timer {
  private deadline = 0;
  private lastReading = 0;
  private lastTick = performance.now();
  private stride = 1;
  private untilReading = 1;

  constructor(
    private remaining: number,
    private readonly tick: () => void,
  ) {}

  resume(): void {
    this.lastReading = performance.now();
    this.deadline = this.lastReading + this.remaining;
  }

  pause(): void {
    this.remaining = this.deadline - performance.now();
  }

  /** Reading the clock costs more than a cheap node, so quick searches read it less often. */
  hasExpired(): boolean {
    if (--this.untilReading > 0) return false;
    const now = performance.now();
    this.stride = now - this.lastReading < 1 ? Math.min(this.stride * 2, 128) : 1;
    this.untilReading = this.stride;
    this.lastReading = now;
    if (now - this.lastTick >= TICK_MILLISECONDS) {
      this.lastTick = now;
      this.tick();
    }
    return now >= this.deadline;
  }
}
