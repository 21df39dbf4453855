import { basename } from "node:path";
import { checkAnswers } from "../grading/check-answers.js";
import { findCourseRoot, selectExercises } from "../grading/exercise.js";
import { resultText, selfCheckNotice } from "../grading/feedback-text.js";
import { hasPassed } from "../grading/results.js";
import { UserError } from "../user-error.js";

export async function check(
  ids: string[],
  { file, json }: { file?: string; json?: boolean },
): Promise<void> {
  let exercises = selectExercises(findCourseRoot("."), ids);
  if (file !== undefined && exercises.length > 1) {
    exercises = ids.length > 0 ? [] : exercises.filter(({ id }) => basename(file) === `${id}.ts`);
    if (exercises.length === 0) {
      throw new UserError("Name the one exercise that the file answers: check <id> --file <path>");
    }
  }
  const results = await checkAnswers(exercises, file);
  const entries = Object.entries(results);
  if (json) {
    console.log(JSON.stringify(results, null, 2));
  } else {
    for (const [id, result] of entries) console.log(`${resultText(id, result)}\n`);
    const graded = entries.find(([, { status }]) => status === "graded");
    if (graded) console.log(selfCheckNotice(graded[1]));
  }
  process.exitCode = entries.every(([, result]) => hasPassed(result)) ? 0 : 1;
}
