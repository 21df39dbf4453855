import { findCourseRoot, requireHiddenTests, selectExercises } from "../course/exercise.js";
import { Autograders } from "../judge/node/run/run-autograders.js";
import { verifyExercise, type Acts } from "../judge/node/verify/verify.js";

export async function verify(ids: string[], acts: Acts): Promise<void> {
  const courseRoot = findCourseRoot(".");
  const exercises = selectExercises(courseRoot, ids);
  requireHiddenTests(exercises);
  const autograders = await Autograders.open(courseRoot);
  try {
    for (const exercise of exercises) {
      console.log(exercise.id);
      for (const { claim, problem } of await verifyExercise(autograders, exercise, acts)) {
        console.log(`  ${problem ? "✗" : "✓"} ${claim}`);
        if (!problem) continue;
        console.log(problem.replaceAll(/^/gm, "      "));
        process.exitCode = 1;
      }
    }
  } finally {
    await autograders.close();
  }
}
