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
    private readonly tick?: () => void,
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
      this.tick?.();
    }
    return now >= this.deadline;
  }
}
