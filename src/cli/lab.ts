import type { LabOptions } from "../lab/loopback.js";
import { startCourse } from "../lab/start.js";

/** PowerShell takes `npx` for npx.ps1, which Windows blocks. */
const NPX = process.platform === "win32" ? "npx.cmd" : "npx";

const NEWS = {
  jupyter: "The course is running at this address.",
  site:
    "Until then, read the course at this address. Its steppers work, and so does\n" +
    `\`${NPX} backtrack check\` in a terminal, but its cells do not run.`,
};

export function lab(options: LabOptions): Promise<void> {
  return startCourse(options, (url, edition) => {
    console.error(`\n${NEWS[edition]} Press Ctrl-C to stop it.\n`);
    console.log(url);
  });
}
