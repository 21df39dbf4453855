// Keeps a cell's output to a size that a browser can show. Past the limit it keeps only the last
// lines, where the summary of a long loop usually is.
import type { LiveOutput, StreamName } from "../outputs.js";

const MAX_LINES = 2000;
const MAX_CHARACTERS = 200_000;
const MAX_DISPLAYS = 100;
const TAIL_LINES = 10;
const TAIL_CHARACTERS = 2000;

/** One for each run of a cell. */
export class OutputLimit {
  private lines = 0;
  private characters = 0;
  private displays = 0;
  /** Undefined until the text has been cut. */
  private tail: string | undefined;

  constructor(private readonly send: (output: LiveOutput) => void) {}

  write(name: StreamName, text: string): void {
    const linesBefore = this.lines;
    for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) this.lines++;
    if (this.tail !== undefined) {
      this.tail += text;
      if (this.tail.length > 10 * TAIL_CHARACTERS) this.tail = this.tail.slice(-TAIL_CHARACTERS);
      return;
    }
    const room = MAX_LINES - linesBefore;
    let shown = text.slice(0, MAX_CHARACTERS - this.characters);
    if (this.lines >= MAX_LINES) shown = shown.split(/(?<=\n)/, room).join("");
    this.characters += shown.length;
    if (shown) this.send({ output_type: "stream", name, text: shown });
    if (shown.length === text.length) return;
    this.tail = text.slice(shown.length).slice(-TAIL_CHARACTERS);
    const limits = `${count(MAX_LINES)} lines or ${count(MAX_CHARACTERS)} characters`;
    this.notice(`Output cut here: a cell shows at most ${limits}.`);
  }

  display(output: LiveOutput): void {
    if (output.output_type === "display_data") this.displays++;
    if (output.output_type !== "display_data" || this.displays <= MAX_DISPLAYS) this.send(output);
    else if (this.displays === MAX_DISPLAYS + 1) {
      this.notice(`Output cut here: a cell shows at most ${MAX_DISPLAYS} pictures.`);
    }
  }

  finish(): void {
    if (!this.tail) return;
    const lines = this.tail.slice(-TAIL_CHARACTERS).split(/(?<=\n)/);
    this.notice(`The cell printed ${count(this.lines)} lines in all, ending with:`);
    this.send({ output_type: "stream", name: "stdout", text: lines.slice(-TAIL_LINES).join("") });
  }

  private notice(message: string): void {
    this.send({ output_type: "stream", name: "stderr", text: `[${message}]\n` });
  }
}

/** For a cell's value, or its error. */
export function shortened(text: string): string {
  if (text.length <= MAX_CHARACTERS) return text;
  return `${text.slice(0, MAX_CHARACTERS)}\n[Output cut here: the value is too long to show.]`;
}

function count(number: number): string {
  return number.toLocaleString("en");
}
