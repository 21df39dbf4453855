// Opens the results that this release, or any earlier one, has left in a folder.
import { join } from "node:path";
import * as v from "valibot";
import { digest } from "../../course/disk/digest.js";
import { readJson } from "../../course/disk/read-json.js";
import { mapResults, RESULTS_VERSION } from "../results.js";
import type { ClassResults, ExerciseResult, Mark, StudentResult, System } from "../results.js";
import { rowDigest, type MarkedField } from "../term/marks.js";
import { daysBefore } from "../formats/time.js";
import { OutFolder } from "./out-folder.js";

export const RESULTS = "results.json";

const plainName = v.pipe(v.string(), v.regex(/^(?!\.\.?$)[^/\\]+$/));
const exerciseResult = v.looseObject({
  status: v.picklist(["graded", "missing", "needs-attention"]),
  score: v.nullable(v.number()),
  max: v.number(),
  groups: v.array(v.looseObject({ name: v.string(), verdict: v.string() })),
});
const student = v.looseObject({
  id: v.string(),
  name: v.string(),
  exercises: v.record(plainName, exerciseResult),
});
const stored = v.looseObject({
  version: v.literal(RESULTS_VERSION, "It was written by a later version of the course."),
  students: v.array(student),
  ignored: v.array(v.string()),
  uploads: v.optional(v.array(plainName)),
});

/** Undefined if the folder has no results. */
export function readResults(folder: string): ClassResults | undefined {
  const results = readJson(join(folder, RESULTS), stored) as ClassResults | undefined;
  if (!results || results.applied) return results;
  const out = new OutFolder(folder, results.students);
  return { ...results, students: results.students.map((each) => upgraded(each, out)) };
}

/** Releases up to 0.2.0 wrote no `applied`, `keys`, `handIn`, `terms` or `marked`. */
function upgraded(
  { system, ...person }: StudentResult & { system?: System },
  out: OutFolder,
): StudentResult {
  function upgradedResult(
    { isAbsent, ...result }: ExerciseResult & { isAbsent?: true },
    id: string,
  ): ExerciseResult {
    if (isAbsent) return result;
    const { file, late, adjustment } = result;
    const source = file === undefined ? undefined : out.readAnswer(person.id, id);
    const work = source === undefined ? undefined : digest(source);
    const markFor = (field: MarkedField): Mark | undefined =>
      work && adjustment && field in adjustment
        ? { row: rowDigest(adjustment, field), work }
        : undefined;
    return {
      ...result,
      handIn: { system, digest: work, isLate: (late && system === "canvas") || undefined },
      terms: termsBehind(result),
      marked: { score: markFor("score"), submitted: markFor("submitted") },
    };
  }
  const keys = system && { [system]: person.id };
  return { ...person, keys, exercises: mapResults(person, upgradedResult) };
}

/** Terms that give the lateness which was stored. */
function termsBehind({ late, submitted, adjustment }: ExerciseResult): ExerciseResult["terms"] {
  if (!late) return undefined;
  const time = adjustment?.submitted ?? submitted;
  return {
    due: time && late.days ? daysBefore(time, late.days) : undefined,
    penalty: { percentPerDay: late.percent / (late.days ?? 1), atMost: 100 },
  };
}
