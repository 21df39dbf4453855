// `backtrack release`: adds to the record of what students may have.
import { join } from "node:path";
import { writeWhole } from "../disk/write-file.js";
import { extended, isWhole, readRelease, RELEASE_RECORD, releasedPart } from "../release.js";
import type { Part, Release } from "../release.js";
import { jsonFile } from "./files.js";
import { requireOwnCopy } from "./scaffold.js";

/** Returns what was released before, and what is now. If `more` names nothing, it writes nothing. */
export function recordRelease(courseRoot: string, more: Release): [before: Part, now: Part] {
  requireOwnCopy(courseRoot);
  const earlier = readRelease(courseRoot) ?? {};
  const record = extended(courseRoot, earlier, more);
  const [before, now] = [earlier, record].map((each) => releasedPart(courseRoot, each));
  if (!isWhole(more)) writeWhole(join(courseRoot, RELEASE_RECORD), jsonFile(record));
  return [before, now];
}
