// The bookkeeping of one job: inputs go out in slices, and outputs come back in any order.
import type { BatchOptions } from "./task.js";

export class Batch<Input, Output> {
  /** The outputs so far, with no gaps. */
  readonly outputs: Output[] = [];
  private readonly early = new Map<number, Output[]>();
  private taken = 0;
  private done = 0;

  constructor(
    private readonly inputs: readonly Input[],
    private readonly listeners: BatchOptions<Output>,
  ) {}

  /** How many inputs have not been handed out. */
  get left(): number {
    return this.inputs.length - this.taken;
  }

  /** The input that would be handed out next. */
  get next(): Input {
    return this.inputs[this.taken];
  }

  take(count: number): { start: number; inputs: Input[] } {
    const start = this.taken;
    this.taken = Math.min(start + count, this.inputs.length);
    return { start, inputs: this.inputs.slice(start, this.taken) };
  }

  finish(start: number, outputs: Output[]): void {
    this.early.set(start, outputs);
    for (let next; (next = this.early.get(this.outputs.length));) {
      this.early.delete(this.outputs.length);
      for (const output of next) this.outputs.push(output);
      this.listeners.onOutputs?.(next);
    }
    this.done += outputs.length;
    this.report();
  }

  report(): void {
    this.listeners.onProgress?.(this.done, this.inputs.length);
  }
}
