import { basename, join } from "node:path";
import { findCourseRoot } from "../course/exercise.js";
import {
  extended,
  isWhole,
  readRelease,
  RELEASE_RECORD,
  releasedPart,
  type Part,
} from "../course/release.js";
import { jsonFile } from "../course/copies/files.js";
import { requireOwnCopy } from "../course/copies/scaffold.js";
import { writeWhole } from "../course/disk/write-file.js";
import { printHeldBack } from "./print-release.js";

export function release(names: string[], { through }: { through?: number }): void {
  const courseRoot = findCourseRoot(".");
  requireOwnCopy(courseRoot);
  const more = { through, named: names.length > 0 ? names : undefined };
  const earlier = readRelease(courseRoot) ?? {};
  const record = extended(courseRoot, earlier, more);
  const [before, part] = [earlier, record].map((each) => releasedPart(courseRoot, each));
  if (!isWhole(more)) writeWhole(join(courseRoot, RELEASE_RECORD), jsonFile(record));
  printHeldBack(part);
  const [had, has] = [namesIn(before), namesIn(part)];
  const withdrawn = had.filter((name) => !has.includes(name));
  if (withdrawn.length > 0) console.error(`Not in this release: ${withdrawn.join(", ")}`);
  const lines = has.map((name) => (had.includes(name) ? name : `${name} (new)`));
  console.log(["Released, for `init` and `site` to hand out:", ...lines].join("\n  "));
}

function namesIn({ lectures, exercises }: Part): string[] {
  return [...lectures.map((path) => basename(path, ".ipynb")), ...exercises.map(({ id }) => id)];
}
