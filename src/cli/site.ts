import { join, resolve } from "node:path";
import { counted } from "../charts/words.js";
import { findCourseRoot } from "../grading/exercise.js";
import { exportSite } from "../notebook/site/export-site.js";

export function site(folder: string): void {
  const courseRoot = findCourseRoot(".");
  const pages = exportSite(courseRoot, resolve(folder));
  const lectures = pages.filter(({ kind }) => kind === "lecture").length;
  const what = `${counted(lectures, "lecture")} and ${counted(pages.length - lectures, "statement")}`;
  console.error(`Exported ${what} from ${courseRoot}.`);
  const partial = pages.filter(({ holdsBack }) => holdsBack).map(({ title }) => title);
  if (partial.length > 0) {
    console.error(
      `Only issued code was published, as an edit may hold an answer. There are edits in ${partial.join(", ")}.`,
    );
  }
  console.log(join(resolve(folder), "index.html"));
}
