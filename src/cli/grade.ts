import { counted } from "../charts/words.js";
import { findCourseRoot, selectExercises } from "../course/exercise.js";
import { gradeDownload, type GradeOptions } from "../classroom/run/grade-download.js";
import { confinementWarning } from "../judge/node/host/confined-process.js";
import { INTERRUPTED } from "./exit-codes.js";
import { printPublished } from "./print-published.js";
import { lateProgress, progressBar } from "./progress.js";

export async function grade(path: string, options: GradeOptions): Promise<void> {
  const courseRoot = findCourseRoot(".");
  const [exercise] = selectExercises(courseRoot, options.exercise);
  const warning = exercise && (await confinementWarning(exercise));
  if (warning) console.error(warning);
  let reading: ReturnType<typeof lateProgress> | undefined;
  const bar = progressBar("answers");
  const stopBars = (): void => [reading, bar].forEach((each) => each?.stop());
  process.once("SIGINT", () => {
    stopBars();
    console.error("\nStopped. The same command will go on from here.");
    process.exit(INTERRUPTED);
  });
  const published = await gradeDownload(courseRoot, path, options, {
    reading: (done, total) => (reading ??= lateProgress("students read", total)).update(done),
    start(total, known) {
      reading?.stop();
      if (known > 0) {
        console.error(
          `${counted(known, "answer is", "answers are")} unchanged; ${total} to grade.`,
        );
      }
      if (total > 0) bar.start(total, 0);
    },
    increment: () => bar.increment(),
  }).finally(stopBars);
  printPublished(published, options.out, "Graded");
}
