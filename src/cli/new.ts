import { join, relative } from "node:path";
import { publicCases } from "../judge/node/verify/public-cases.js";
import { findCourseRoot, readExercise } from "../course/exercise.js";
import { Autograders } from "../judge/node/run/run-autograders.js";
import { scaffold } from "../course/copies/scaffold.js";

export async function newExercise(id: string, { lecture }: { lecture: number }): Promise<void> {
  const courseRoot = findCourseRoot(".");
  const paths = scaffold(courseRoot, id, lecture);
  const autograders = await Autograders.open(courseRoot);
  await publicCases(autograders, readExercise(courseRoot, id), true).finally(() =>
    autograders.close(),
  );
  for (const path of paths) console.log(relative(".", join(courseRoot, path)));
  console.log(
    `\nMake these files your own. Then:\n` +
      `  npx backtrack verify ${id} --store   after each change\n` +
      `  npx backtrack verify ${id} --issue   when it is as students should get it\n` +
      `  npx backtrack release ${id}          when they may have it`,
  );
}
