// Joins lines printed in quick succession into one message. Jupyter's server drops the output of a
// kernel that sends more than 1,000 messages a second.
import type { Output } from "./messages.js";

const BATCH_MILLISECONDS = 40;

export class StreamBatcher {
  private pending: Output[] = [];
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly send: (output: Output) => void) {}

  add(output: Output): void {
    const last = this.pending.at(-1);
    if (output.type === "stream" && last?.type === "stream" && last.name === output.name) {
      last.text += output.text;
    } else {
      this.pending.push(output);
    }
    this.timer ??= setTimeout(() => this.flush(), BATCH_MILLISECONDS);
  }

  flush(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    for (const output of this.pending.splice(0)) this.send(output);
  }
}
