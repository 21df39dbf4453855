import type { LabOptions } from "../lab/loopback.js";
import { startCourse } from "../lab/start.js";

const NEWS = {
  jupyter: "The course is running at this address.",
  site:
    "The course is running at this address, without JupyterLab. Cells and checks run in your\n" +
    "browser. Your work is kept there too, and not in this folder.",
};

export function lab(options: LabOptions & { site?: boolean }): Promise<void> {
  return startCourse(options, (url, edition) => {
    console.error(`\n${NEWS[edition]} Press Ctrl-C to stop it.\n`);
    console.log(url);
  });
}
