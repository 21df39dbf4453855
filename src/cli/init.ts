import { resolve } from "node:path";
import { counted } from "../charts/words.js";
import { findCourseRoot } from "../course/exercise.js";
import { RELEASE_RECORD } from "../course/release.js";
import { initCopy, type InitOptions } from "../course/copies/init.js";
import { SEED } from "../course/copies/seed.js";
import { printFirstTime, printHeldBack } from "./print-release.js";

const SEED_NEWS = {
  none: `It has a new ${SEED}, so its hidden cases are its own. Keep that file for the whole term.`,
  public:
    `Its ${SEED} is the public one, so anybody can make its hidden cases. It was kept, since ` +
    "another seed could change grades that you have given. Before the next homework, put a long " +
    "random text in that file.",
};

export async function init(
  folder: string,
  options: InitOptions & { release?: string[] },
): Promise<void> {
  const made = await initCopy(findCourseRoot("."), resolve(folder), {
    ...options,
    named: options.release,
  });
  printHeldBack(made.part);
  if (!options.instructor) printFirstTime(made.firstTime);
  if (made.isRecorded)
    console.error(`The release is in ${RELEASE_RECORD}, which the site obeys too.`);
  for (const name of made.removed.filter((each) => each.endsWith(".ipynb"))) {
    console.error(`No longer in the release, and removed: ${name}`);
  }
  for (const [name, beside] of made.kept) {
    console.error(`You have edited ${name}, so it was left alone. The new version is ${beside}`);
  }
  const { part, seed, added, updated, removed } = made;
  const whose = options.instructor
    ? "An instructor's copy, with the solutions"
    : "A student's copy";
  console.log(
    `${whose}: ${counted(part.lectures.length, "lecture")} and ${counted(part.exercises.length, "homework")}.`,
  );
  console.log(
    `${counted(added.length, "file")} added, ${updated.length} updated, ${removed.length} removed.`,
  );
  if (seed && seed !== "private") console.error(SEED_NEWS[seed]);
  console.log(`To start it, run \`npm start\` in ${resolve(folder)}`);
}
