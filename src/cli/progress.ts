import cliProgress, { SingleBar } from "cli-progress";

const PATIENCE_MILLISECONDS = 1000;
const CLEAR_LINE = "\r\u001B[K";

/** A bar on standard error; where that is not a terminal, a line every few seconds. */
export function progressBar(noun: string, hasTotal = true): SingleBar {
  const bar: SingleBar = new SingleBar({
    format: hasTotal
      ? `{bar} {value}/{total} ${noun}, about {eta_formatted} left`
      : `{value} ${noun} in {seconds} s`,
    formatValue: (value) => value.toLocaleString("en"),
    // Before the first step there is nothing to estimate from.
    formatTime: (seconds, options, step) =>
      seconds > 0 || bar.getProgress() > 0
        ? cliProgress.Format.TimeFormat(seconds, options, step)
        : "…",
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    fps: process.stderr.isTTY ? 10 : 0.4,
    etaBuffer: 50,
    linewrap: true,
    clearOnComplete: true,
  });
  return bar;
}

export interface Progress {
  update(done: number): void;
  /** Fills in each `{name}` in the noun. */
  describe(values: Record<string, string>): void;
  /** Call this before printing. In a terminal, results take the place of the progress line. */
  makeRoom(): void;
  stop(): void;
}

/** Progress that appears only once the work has gone on for a second. */
export function lateProgress(
  noun: string,
  total?: number,
  printsAsItGoes = total !== undefined,
): Progress {
  const start = performance.now();
  let bar: SingleBar | undefined;
  const filled = { seconds: 0 };
  // Results that are scrolling past in the same terminal are progress enough.
  const isQuiet = printsAsItGoes && process.stdout.isTTY;
  return {
    update(done) {
      // The bar's own clock would leave out the time before it appeared.
      filled.seconds = Math.round((performance.now() - start) / 1000);
      if (bar) {
        bar.update(done, filled);
      } else if (!isQuiet && performance.now() - start > PATIENCE_MILLISECONDS) {
        bar = progressBar(noun, total !== undefined);
        bar.start(total ?? Number.MAX_SAFE_INTEGER, done, filled);
      }
    },
    describe: (values) => void Object.assign(filled, values),
    makeRoom() {
      if (bar && process.stdout.isTTY && process.stderr.isTTY) process.stderr.write(CLEAR_LINE);
    },
    stop: () => bar?.stop(),
  };
}
