import { findCourseRoot } from "../grading/exercise.js";
import { runLab, type LabOptions } from "../notebook/lab/lab.js";

export async function lab(options: LabOptions): Promise<void> {
  await runLab(findCourseRoot("."), options, (url) => {
    console.error("\nThe course is running at this address. Press Ctrl-C to stop it.\n");
    console.log(url);
  });
}
