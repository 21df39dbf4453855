// Where each system's exported sheet keeps its students and its grades. Headings may be in any
// language, so the English ones are tried first, and then the layout.
import { UserError } from "../../user-error.js";
import type { System } from "../results.js";
import { numberIn, type Sheet } from "./sheet.js";

export interface GradeColumn {
  index: number;
  heading: string;
  /** The assignment's name. */
  title: string;
  /** The points possible, as the sheet writes them. */
  max?: string;
  /** It is the sheet's only place for these grades, whatever its name. */
  isSole?: boolean;
}

export interface Shape {
  system: System;
  /** The rows that are students. */
  rows: number[];
  idOf(row: number): string;
  nameOf(row: number): string;
  columns: GradeColumn[];
  /** The columns for a comment, and for the time of handing in, if the sheet has them. */
  comments?: number;
  submitted?: number;
}

const CANVAS_COLUMN = /^(.*) \(\d+\)$/s;
const BLACKBOARD_COLUMN = /^(.*?)\s*(?:\[[^[\]\d]*([\d.,]+)?[^[\]]*\])?\s*\|\d+$/s;
const PARTICIPANT = /^\p{L}\D*(\d+)$/u;
/** A title may stand above the headings. */
const LOWEST_HEADING_ROW = 10;

export function shapeOf(sheet: Sheet): Shape {
  for (let top = 0; top < Math.min(sheet.rows.length, LOWEST_HEADING_ROW); top++) {
    const headings = new Headings(sheet, top);
    if (headings.all.filter(Boolean).length < 2) continue;
    const shape = blackboard(sheet, headings) ?? canvas(sheet, headings) ?? moodle(sheet, headings);
    if (!shape) continue;
    // A lone column that holds grades already may be some other assignment's.
    const [first, ...others] = shape.columns;
    const hasGrades = shape.rows.some(
      (row) => numberIn(sheet.cell(row, first.index)) !== undefined,
    );
    if (others.length === 0 && !hasGrades) first.isSole = true;
    return shape;
  }
  throw new UserError(
    `${sheet.path} is not a sheet with a grade column to fill. Export the gradebook from Canvas ` +
      "or Blackboard once the assignment exists, or the assignment's grading worksheet from Moodle.",
  );
}

class Headings {
  readonly all: string[];
  /** The rows under the headings that are not empty. */
  readonly below: number[];

  constructor(sheet: Sheet, top: number) {
    this.all = sheet.rows[top].map((heading) => heading.normalize("NFKC").trim());
    this.below = sheet.rows.flatMap((row, i) => (i > top && row.join("").trim() ? [i] : []));
  }

  find(english: string): number | undefined {
    const index = this.all.findIndex((heading) => heading.toLowerCase() === english.toLowerCase());
    return index < 0 ? undefined : index;
  }

  matching(form: RegExp): GradeColumn[] {
    return this.all.flatMap((heading, index) => {
      const [, title, max] = (heading.length < 1000 && form.exec(heading)) || [];
      return title === undefined ? [] : [{ index, heading, title, max }];
    });
  }
}

function blackboard(sheet: Sheet, headings: Headings): Shape | undefined {
  const columns = headings.matching(BLACKBOARD_COLUMN);
  if (columns.length === 0) return undefined;
  const id = headings.find("Username") ?? 2;
  const names = [headings.find("First Name") ?? 1, headings.find("Last Name") ?? 0];
  const isName = (column: number): boolean => column !== id && column < columns[0].index;
  return {
    system: "blackboard",
    rows: headings.below,
    idOf: (row) => sheet.cell(row, id),
    nameOf: (row) =>
      names
        .filter(isName)
        .map((column) => sheet.cell(row, column))
        .join(" "),
    columns,
  };
}

function canvas(sheet: Sheet, headings: Headings): Shape | undefined {
  const columns = headings.matching(CANVAS_COLUMN);
  if (columns.length === 0) return undefined;
  const id = headings.find("ID") ?? 1;
  // The rows of points possible and of posting policy have no id.
  const notes = headings.below.filter((row) => sheet.cell(row, id) === "");
  const maxOf = (column: number): string | undefined =>
    notes.map((row) => sheet.cell(row, column)).find((text) => /^\d[\d.,]*$/.test(text));
  const student = headings.find("Student");
  return {
    system: "canvas",
    rows: headings.below.filter((row) => sheet.cell(row, id) !== ""),
    idOf: (row) => sheet.cell(row, id),
    nameOf: (row) =>
      student === undefined ? sheet.rows[row].slice(0, id).join(", ") : sheet.cell(row, student),
    columns: columns.map((column) => ({ ...column, max: maxOf(column.index) })),
  };
}

function moodle(sheet: Sheet, headings: Headings): Shape | undefined {
  const id = headings.find("Identifier") ?? 0;
  const rows = headings.below.filter((row) => PARTICIPANT.test(sheet.cell(row, id)));
  const isUnderHeadings = rows[0] === headings.below[0] && !PARTICIPANT.test(headings.all[id]);
  if (rows.length === 0 || !isUnderHeadings) return undefined;
  // The grade is followed by the maximum grade, the last number that is the same in every row.
  const constant = headings.all.findLastIndex((_, column) => {
    const first = sheet.cell(rows[0], column);
    return numberIn(first) && rows.every((row) => sheet.cell(row, column) === first);
  });
  const index = headings.find("Grade") ?? constant - 1;
  if (index <= 0) return undefined;
  const max = headings.find("Maximum Grade") ?? (constant === index + 1 ? constant : undefined);
  const heading = headings.all[index];
  // With blind marking there are no names, and the status comes second.
  const name = headings.find("Full name") ?? (index > 2 ? 1 : -1);
  return {
    system: "moodle",
    rows,
    idOf: (row) => PARTICIPANT.exec(sheet.cell(row, id))![1],
    nameOf: (row) => sheet.cell(row, name),
    columns: [
      {
        index,
        heading,
        title: heading,
        max: max ? sheet.cell(rows[0], max) : undefined,
        isSole: true,
      },
    ],
    comments: headings.find("Feedback comments"),
    submitted: headings.find("Last modified (submission)"),
  };
}
