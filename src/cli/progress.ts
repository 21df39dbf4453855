import { SingleBar } from "cli-progress";

/** A bar on standard error; where that is not a terminal, a line every few seconds. */
export function progressBar(noun: string): SingleBar {
  return new SingleBar({
    format: `{bar} {value}/{total} ${noun}, about {eta_formatted} left`,
    stream: process.stderr,
    noTTYOutput: true,
    notTTYSchedule: 5000,
    etaBuffer: 50,
    linewrap: true,
  });
}
