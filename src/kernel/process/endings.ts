// Why the cells' process ended, in words for the learner.
import { GROWTH_ADVICE } from "../../cells/traceback.js";

export const HEAP_MEGABYTES = 2048;

export const EXITED = "The code called process.exit().";
export const OUT_OF_MEMORY = `The code ran out of memory (${HEAP_MEGABYTES} MB). ${GROWTH_ADVICE}`;

/** For a process that could not say why. `lastWords` is the end of its standard error. */
export function causeOfCrash(
  lastWords: string,
  code: number | null,
  signal: string | null,
): string {
  const fatal = /^(?:FATAL ERROR:|# Fatal (?!error in)).*/m.exec(lastWords)?.[0] ?? "";
  if (/invalid (size|array length|table size)/i.test(fatal)) {
    return `An array or an object grew larger than JavaScript allows. ${GROWTH_ADVICE}`;
  }
  if (/out of memory|OOM/.test(fatal)) return OUT_OF_MEMORY;
  if (signal === "SIGKILL") {
    return "The code was stopped from outside. The system does that when its memory is full.";
  }
  const how = signal ?? `exit code ${code}`;
  return `Node crashed while it ran the code (${how}). The usual cause is a huge array or string.`;
}
