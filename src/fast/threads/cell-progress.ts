// What a long job shows in a cell, unless its caller asks to hear of the progress instead.

const PATIENCE_SECONDS = 3;

/** One line, written over as the job goes on. A short job prints nothing. */
export function cellProgress(write: (text: string) => void): {
  onProgress(done: number, total: number): void;
  end(): void;
} {
  const began = performance.now();
  let shown: string | undefined;
  return {
    onProgress(done, total) {
      const seconds = Math.floor((performance.now() - began) / 1000);
      const percent = Math.floor((100 * done) / total);
      const line = `${percent}% done after ${seconds} s`;
      if (seconds < PATIENCE_SECONDS || line === shown) return;
      write(`\r${line}`);
      shown = line;
    },
    end() {
      if (shown !== undefined) write("\n");
    },
  };
}
