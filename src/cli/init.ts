import { resolve } from "node:path";
import { counted } from "../charts/words.js";
import { findCourseRoot } from "../grading/exercise.js";
import { initCopy, type InitOptions } from "../handout/init.js";

export async function init(folder: string, options: InitOptions): Promise<void> {
  const made = await initCopy(findCourseRoot("."), resolve(folder), options);
  for (const id of made.restored) {
    console.error(
      `The code of ${id} has been edited here, so the issued version was handed out instead. ` +
        `If the edit is a correction, run: npx backtrack verify ${id} --update`,
    );
  }
  for (const [name, beside] of made.kept) {
    console.error(`You have edited ${name}, so it was left alone. The new version is ${beside}`);
  }
  const { lectures, exercises, added, updated, removed } = made;
  const whose = options.instructor
    ? "An instructor's copy, with the solutions"
    : "A student's copy";
  console.log(`${whose}: ${counted(lectures, "lecture")} and ${counted(exercises, "homework")}.`);
  console.log(
    `${counted(added.length, "file")} added, ${updated.length} updated, ${removed.length} removed.`,
  );
  console.log(`To start it, run \`npm start\` in ${resolve(folder)}`);
}
