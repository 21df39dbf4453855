// The instructor's exported sheet, filled in.
import { h } from "preact";
import { render } from "preact-render-to-string";
import { nameAndId, type Person, type StudentResult } from "../results.js";
import type { PlannedColumn } from "./columns.js";
import { shapeOf } from "./shapes.js";
import { numberIn, Sheet, type CellChange } from "../formats/sheet.js";
import type { Shape } from "./table.js";

export interface Filled {
  kind: Shape["kind"];
  bytes: Buffer;
  /** The heading of each column that was filled. */
  headings: string[];
  count: number;
  rowsWithoutWork: string[];
  workWithoutRow: string[];
  /** Each cell that was left alone for a reason, or whose earlier grade was replaced. */
  remarks: string[];
}

/** Canvas's marks for a student who is excused, and for one who was not given the assignment. */
const NOT_TO_GRADE = /^(EX|excused|N\/A)$/i;
const NO_GRADE = /^(-|needs grading|in progress)$/i;

export class Gradebook {
  readonly shape: Shape;
  private readonly sheet: Sheet;

  constructor(
    readonly path: string,
    downloaded: readonly Person[],
  ) {
    this.sheet = new Sheet(path);
    this.shape = shapeOf(
      this.sheet,
      downloaded.map(({ name }) => name),
    );
  }

  /** `students` are as `enrol` lists them: one for each row, and then the rest. */
  fill(students: readonly StudentResult[], plan: readonly PlannedColumn[]): Filled {
    const { kind, rows } = this.shape;
    const grades: CellChange[] = [];
    const remarks: string[] = [];
    for (const [i, { lines }] of rows.entries()) {
      for (const planned of plan) {
        const { index, title } = planned.column;
        const remark = (text: string): undefined =>
          void remarks.push(`${nameAndId(students[i])}, ${title}: ${text}`);
        for (const row of lines) {
          const text = this.cellFor(students[i], planned, this.sheet.cell(row, index), remark);
          if (text !== undefined) grades.push({ row, column: index, text });
        }
      }
    }
    const comments = rows.flatMap(({ lines }, i) => this.comments(students[i], lines));
    const ids = plan.flatMap(({ exercises }) => exercises);
    return {
      kind,
      bytes: this.sheet.changed([...grades, ...comments]),
      headings: plan.map(({ column }) => column.heading),
      count: grades.length,
      rowsWithoutWork: students
        .slice(0, rows.length)
        .filter((student) => isAbsent(student, ids))
        .map(nameAndId),
      workWithoutRow: students
        .slice(rows.length)
        .filter((student) => !isAbsent(student, ids))
        .map(nameAndId),
      remarks,
    };
  }

  /** Undefined to leave the cell as it is. */
  private cellFor(
    student: StudentResult,
    { column, exercises, points, gradeOf }: PlannedColumn,
    cell: string,
    remark: (text: string) => undefined,
  ): string | undefined {
    const before = NO_GRADE.test(cell) ? "" : cell;
    const earlier = (column.scale ? undefined : numberIn(before)) ?? (before || undefined);
    const grade = gradeOf(student);
    if (NOT_TO_GRADE.test(before)) return remark(`left as ${before}.`);
    if (grade === null) return remark("left as it was, because the score is undecided.");
    if (earlier && exercises.every((id) => student.exercises[id].status === "missing")) {
      return remark(`left as ${before}, though nothing was handed in.`);
    }
    if (isAbsent(student, exercises)) return undefined;
    const isOver = this.shape.kind.startsWith("moodle") && !column.scale && Number(grade) > points;
    if (isOver) remark(`${grade} is cut to ${points}, since Moodle would skip it.`);
    const entered = isOver ? points : grade;
    if (earlier === entered) return before;
    if (earlier !== undefined) remark(`${before} is replaced by ${entered}.`);
    return /,\d*$/.test(column.max ?? "") ? String(entered).replace(".", ",") : String(entered);
  }

  /** Moodle reads the cell as HTML, and no spreadsheet takes a paragraph for a formula. */
  private comments({ exercises }: StudentResult, lines: readonly number[]): CellChange[] {
    const column = this.shape.comments;
    const comments = Object.values(exercises).flatMap(({ adjustment, score }) =>
      score === null ? [] : (adjustment?.comment ?? []),
    );
    if (column === undefined || comments.length === 0) return [];
    return lines.map((row) => {
      // The teacher may have typed a comment in Moodle, or uploaded this one before.
      const typed = this.sheet.cell(row, column);
      const added = comments
        .map((comment) => [comment, render(h("p", {}, comment))])
        .flatMap(([comment, html]) =>
          typed.includes(comment) || typed.includes(html) ? [] : html,
        );
      return { row, column, text: typed + added.join("") };
    });
  }
}

/** Nothing came from the student, and the instructor has given no score. */
function isAbsent({ exercises }: StudentResult, ids: readonly string[]): boolean {
  return ids.every((id) => !exercises[id].handIn && exercises[id].status !== "graded");
}
