// Joins lines printed in quick succession into one message. Jupyter's server drops the output of a
// kernel that sends more than 1,000 messages a second, and a page would redraw for each.
import { addOutput, type LiveOutput } from "./outputs.js";

const BATCH_MILLISECONDS = 40;

export class StreamBatcher {
  private readonly pending: LiveOutput[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly send: (outputs: LiveOutput[]) => void) {}

  add(output: LiveOutput): void {
    addOutput(this.pending, output);
    this.timer ??= setTimeout(() => this.flush(), BATCH_MILLISECONDS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.pending.length > 0) this.send(this.pending.splice(0));
  }
}
