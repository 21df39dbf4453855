// adjustments.csv: what the instructor enters by hand. The grader only ever reads it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { writeWhole } from "../../course/disk/write-file.js";
import { numberIn, Sheet } from "../formats/sheet.js";
import type { Adjustment } from "../results.js";
import { readTime, TIME_EXAMPLE } from "../formats/time.js";

export interface AdjustmentRow {
  student: string;
  exercise: string;
  entered: Adjustment;
  path: string;
  /** The file and the row, for messages. */
  where: string;
}

export const ADJUSTMENTS = "adjustments.csv";

const HEADINGS = ["student", "exercise", "score", "add", "comment", "submitted", "file"] as const;
type Heading = (typeof HEADINGS)[number];

/** The path of the folder's own file. An empty one is started where there is none. */
export function adjustmentsIn(folder: string): string {
  const path = join(folder, ADJUSTMENTS);
  // With the byte-order mark, Excel saves it as UTF-8 again.
  if (!existsSync(path)) writeWhole(path, `\uFEFF${HEADINGS.join()}\n`);
  return path;
}

/** `ids` are all the exercises of the course. */
export function readAdjustments(path: string, ids: readonly string[]): AdjustmentRow[] {
  const sheet = new Sheet(path);
  const cellsOf = (row: number): string[] => sheet.rows[row].map((h) => h.trim().toLowerCase());
  const filled = sheet.rows.flatMap((row, i) => (row.join("").trim() ? [i] : []));
  if (filled.length === 0) return [];
  const isHeadings = (row: number): boolean =>
    cellsOf(row).includes("student") && cellsOf(row).includes("exercise");
  const top = filled.find(isHeadings);
  if (top === undefined) throw sheet.error(filled[0], `The headings must be ${HEADINGS.join()}.`);
  const headings = cellsOf(top);
  const twice = HEADINGS.find((each) => headings.indexOf(each) !== headings.lastIndexOf(each));
  if (twice) throw sheet.error(top, `There are two columns headed "${twice}".`);
  // Sorting in a spreadsheet can move rows above the headings. A title has fewer cells than any row.
  const isTitle = (row: number): boolean => row < top && cellsOf(row).filter(Boolean).length < 3;
  return filled
    .filter((row) => !isTitle(row) && cellsOf(row).join() !== headings.join())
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
    path: sheet.path,
    where: `${sheet.path}, row ${row + 1}`,
    student: read("student", (text) => text || undefined, "an id or a name"),
    exercise: read("exercise", exerciseIn, `one of ${ids.join(", ")}`),
    entered: {
      ...(cell("score") && { score: read("score", unsigned, "a number with no sign") }),
      ...(cell("add") && { add: read("add", numberIn, "a number") }),
      ...(cell("comment") && { comment: cell("comment") }),
      ...(cell("submitted") && { submitted: read("submitted", readTime, `like ${TIME_EXAMPLE}`) }),
      ...(cell("file") && { file: cell("file") }),
    },
  };
}
