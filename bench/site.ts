// `backtrack site`, as a user runs it.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { backtrack } from "./command.js";
import { medianTime, type Row } from "./measure.js";

export async function site(): Promise<Row[]> {
  const parent = mkdtempSync(join(tmpdir(), "backtrack-site-"));
  let runs = 0;
  const milliseconds = await medianTime(5, () => backtrack(["site", join(parent, String(runs++))]));
  rmSync(parent, { recursive: true });
  return [{ job: "`backtrack site`, the whole course", milliseconds }];
}
