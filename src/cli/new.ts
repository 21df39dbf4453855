import { join, relative } from "node:path";
import { findCourseRoot } from "../grading/exercise.js";
import { scaffold } from "../handout/scaffold.js";
import { verify } from "./verify.js";

export async function newExercise(id: string, { lecture }: { lecture: number }): Promise<void> {
  const courseRoot = findCourseRoot(".");
  for (const path of scaffold(courseRoot, id, lecture)) {
    console.log(relative(".", join(courseRoot, path)));
  }
  console.log();
  await verify([id], { update: true });
  console.log(`\nMake these files your own, then run: npx backtrack verify ${id} --update`);
}
