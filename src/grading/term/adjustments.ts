// adjustments.csv: what the instructor enters by hand. The grader only ever reads it.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { numberIn, Sheet } from "../gradebook/sheet.js";
import type { Adjustment } from "../results.js";
import { readTime, TIME_EXAMPLE } from "./time.js";

export interface AdjustmentRow extends Adjustment {
  student: string;
  exercise: string;
  /** The file and the row, for messages. */
  where: string;
}

const HEADINGS = ["student", "exercise", "score", "add", "comment", "submitted", "file"] as const;
type Heading = (typeof HEADINGS)[number];

/** Starts an empty file where there is none. `ids` are all the exercises of the course. */
export function readAdjustments(folder: string, ids: readonly string[]): AdjustmentRow[] {
  const path = join(folder, "adjustments.csv");
  // With the byte-order mark, Excel saves it as UTF-8 again.
  if (!existsSync(path)) writeFileSync(path, `\uFEFF${HEADINGS.join()}\n`, { flag: "wx" });
  const sheet = new Sheet(path);
  const filled = sheet.rows.flatMap((row, i) => (row.join("").trim() ? [i] : []));
  if (filled.length === 0) return [];
  const headingsOf = (row: number): string[] => sheet.rows[row].map((h) => h.trim().toLowerCase());
  const top = filled.find((row) => headingsOf(row).includes("student"));
  if (top === undefined) throw sheet.error(filled[0], `The headings must be ${HEADINGS.join()}.`);
  const headings = headingsOf(top);
  return filled
    .filter((row) => row > top)
    .map((row) => {
      const stray = sheet.rows[row].findIndex(
        (text, i) =>
          text.trim() && !HEADINGS.includes(headings[i] as Heading) && headings[i]?.[0] !== "#",
      );
      if (stray >= 0) {
        const hint = headings[stray]
          ? 'Start the heading of a column of your own with "#".'
          : "Put a comment that has a comma in quotation marks.";
        const problem = `"${sheet.cell(row, stray)}" is under none of ${HEADINGS.join(", ")}.`;
        throw sheet.error(row, `${problem} ${hint}`);
      }
      return readRow(sheet, row, (heading) => sheet.cell(row, headings.indexOf(heading)), ids);
    });
}

function readRow(
  sheet: Sheet,
  row: number,
  cell: (heading: Heading) => string,
  ids: readonly string[],
): AdjustmentRow {
  function read<Value>(
    heading: Heading,
    parse: (text: string) => Value | undefined,
    rule: string,
  ): Value {
    const value = parse(cell(heading));
    if (value !== undefined) return value;
    throw sheet.error(row, `The ${heading} must be ${rule}, and is "${cell(heading)}".`);
  }
  // In this column "+5" or "-5" would set the score to 5 or to nothing, which nobody means.
  const unsigned = (text: string): number | undefined =>
    /^[+−-]/.test(text) ? undefined : numberIn(text);
  const exerciseIn = (text: string): string | undefined =>
    ids.find((id) => id.toLowerCase() === text.toLowerCase());
  return {
    where: `${sheet.path}, row ${row + 1}`,
    student: read("student", (text) => text || undefined, "an id or a name"),
    exercise: read("exercise", exerciseIn, `one of ${ids.join(", ")}`),
    ...(cell("score") && { score: read("score", unsigned, "a number with no sign") }),
    ...(cell("add") && { add: read("add", numberIn, "a number") }),
    ...(cell("comment") && { comment: cell("comment") }),
    ...(cell("submitted") && { submitted: read("submitted", readTime, `like ${TIME_EXAMPLE}`) }),
    ...(cell("file") && { file: cell("file") }),
  };
}
