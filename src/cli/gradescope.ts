import { findCourseRoot, selectExercises } from "../course/exercise.js";
import { UserError } from "../course/user-error.js";
import { writeWhole } from "../course/disk/write-file.js";

export async function build(ids: string[], { out }: { out: string }): Promise<void> {
  if (!/\.zip$/i.test(out)) throw new UserError("--out must name a file that ends in .zip.");
  const { gradescopeZip } = await import("../course/copies/gradescope-zip.js");
  writeWhole(out, await gradescopeZip(selectExercises(findCourseRoot("."), ids)));
  console.log(`Wrote ${out}. It holds the solutions: give it to Gradescope, and to nobody else.`);
}

/** What the zip's run_autograder runs. */
export async function run(submission: string, resultsFile: string): Promise<void> {
  const { gradeForGradescope } = await import("../classroom/run/gradescope.js");
  const results = await gradeForGradescope(findCourseRoot("."), submission);
  writeWhole(resultsFile, JSON.stringify(results, null, 2));
  console.log(results.output);
}
