import { basename, join, resolve } from "node:path";
import { counted } from "../charts/words.js";
import { findCourseRoot } from "../course/exercise.js";
import { exportSite } from "../site/export-site.js";
import { printFirstTime, printHeldBack } from "./print-release.js";

export async function site(folder: string): Promise<void> {
  const courseRoot = findCourseRoot(".");
  const { part, pages, firstTime, uncheckable } = await exportSite(courseRoot, resolve(folder));
  const lectures = pages.filter(({ kind }) => kind === "lecture").length;
  const what = `${counted(lectures, "lecture")} and ${counted(pages.length - lectures, "statement")}`;
  printHeldBack(part);
  for (const [id, problem] of uncheckable) {
    console.error(`Check will not work on the page of ${id}: its tests need Node. ${problem}`);
  }
  printFirstTime(firstTime.map(({ source }) => basename(source, ".ipynb")));
  console.error(`Exported ${what} from ${courseRoot}.`);
  console.log(join(resolve(folder), "index.html"));
}
