// Holds a call to its limits, as far as a worker can do that for itself.
import type { Call } from "./messages.js";

/** A worker cannot tell what is garbage, so it allows this many times the limit in all. */
const TURNOVER = 8;
const ROUNDS_PER_READING = 100;

const now = performance.now.bind(performance);

export class Meter {
  hasRunOutOfMemory = false;
  private call!: Call;
  private startedAt = 0;
  private bytes = 0;
  private rounds = 0;

  start(call: Call): void {
    this.call = call;
    this.startedAt = now();
    this.bytes = 0;
  }

  get milliseconds(): number {
    return now() - this.startedAt;
  }

  /** Only typed arrays are counted: a worker cannot read the size of its heap. */
  readonly fitsInMemory = (newBytes: number): boolean => {
    const limit = this.call.memoryBytes;
    this.bytes += newBytes;
    this.hasRunOutOfMemory ||= newBytes > limit || this.bytes > TURNOVER * limit;
    return !this.hasRunOutOfMemory;
  };

  /**
   * Chromium lets a busy worker run for two seconds after it is ended. A loop that keeps all that it
   * makes can fill the heap in that time, and so crash the page. So loops stop themselves.
   */
  readonly tick = (): void => {
    if (++this.rounds < ROUNDS_PER_READING) return;
    if (this.milliseconds > this.call.milliseconds) throw new Error("The time is up.");
    this.rounds = 0;
  };
}
