import { resolve } from "node:path";
import { counted } from "../charts/words.js";
import { findCourseRoot } from "../grading/exercise.js";
import { initCopy, type InitOptions } from "../handout/init.js";

export async function init(
  folder: string,
  options: InitOptions & { release?: string[] },
): Promise<void> {
  const made = await initCopy(findCourseRoot("."), resolve(folder), {
    ...options,
    named: options.release,
  });
  for (const id of made.drafts) {
    console.error(
      `${id} is a draft, and was left out. To issue it: npx backtrack verify ${id} --update`,
    );
  }
  for (const { id, name } of made.edited) {
    console.error(
      `The code in ${name} has been edited, and went out as it was before. If the edit is a ` +
        `correction and no part of an answer, issue it: npx backtrack verify ${id} --update`,
    );
  }
  for (const name of made.removed.filter((each) => each.endsWith(".ipynb"))) {
    console.error(`No longer in the release, and removed: ${name}`);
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
