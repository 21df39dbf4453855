// A score or a time that is entered by hand is for one piece of work. If other work comes in, the
// entry waits until the instructor confirms it.
import { digest } from "../../course/disk/digest.js";
import type { Adjustment, ExerciseResult, Mark } from "../results.js";

export type MarkedField = "score" | "submitted";

export interface LastRun {
  result?: ExerciseResult;
  /** This run has read a download, so the instructor has seen only the last run's work. */
  isSuperseded: boolean;
}

/** Changes whenever the instructor edits the field or the row's comment. */
export function rowDigest(row: Adjustment, field: MarkedField): string {
  return digest(row[field], row.comment);
}

export function marksOf(
  result: ExerciseResult,
  rows: readonly Adjustment[],
  last: LastRun,
): ExerciseResult["marked"] {
  function markFor(field: MarkedField): Mark | undefined {
    const entered = rows.find((each) => field in each);
    if (!entered) return undefined;
    const row = rowDigest(entered, field);
    const known = [result, last.result].map((each) => each?.marked?.[field]);
    const seen = last.isSuperseded ? last.result : undefined;
    // A time is often entered together with a folder of work that came by e-mail.
    const wasOnPaper = field === "score" && seen !== undefined && !seen.handIn;
    const work = wasOnPaper ? undefined : (seen?.handIn?.digest ?? result.handIn?.digest);
    return known.find((mark) => mark?.row === row) ?? { row, work };
  }
  const [score, submitted] = [markFor("score"), markFor("submitted")];
  return (score ?? submitted) && { score, submitted };
}

export function isStale({ marked, handIn }: ExerciseResult, field: MarkedField): boolean {
  const mark = marked?.[field];
  return mark !== undefined && handIn?.digest !== undefined && mark.work !== handIn.digest;
}
