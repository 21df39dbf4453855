// The instructor's exported sheet, matched to a class and filled in.
import { h } from "preact";
import { render } from "preact-render-to-string";
import { UserError } from "../../user-error.js";
import { rounded, type StudentResult } from "../results.js";
import { readTime } from "../term/time.js";
import { pointsOf, type ColumnPlan } from "./columns.js";
import { shapeOf, type GradeColumn, type Shape } from "./shapes.js";
import { numberIn, Sheet, type CellChange } from "./sheet.js";

export type Person = Pick<StudentResult, "id" | "name" | "system">;

export interface Filled {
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

export class Gradebook {
  readonly columns: GradeColumn[];
  private readonly sheet: Sheet;
  private readonly shape: Shape;
  private readonly rowsOf = new Map<string, number[]>();

  constructor(
    readonly path: string,
    students: readonly Person[],
  ) {
    this.sheet = new Sheet(path);
    this.shape = shapeOf(this.sheet);
    this.columns = this.shape.columns;
    const keyOf = this.bestKey(students);
    const byKey = new Map<string, number[]>();
    for (const row of this.shape.rows)
      byKey.set(keyOf(row), [...(byKey.get(keyOf(row)) ?? []), row]);
    const claims = new Map<string, number>();
    for (const { id } of students) claims.set(key(id), (claims.get(key(id)) ?? 0) + 1);
    for (const { id } of students) {
      const rows = byKey.get(key(id)) ?? [];
      // A name that two people share matches neither.
      const people = new Set(rows.map((row) => this.shape.idOf(row)));
      if (people.size === 1 && claims.get(key(id)) === 1) this.rowsOf.set(id, rows);
    }
    if (this.rowsOf.size === 0) {
      throw new UserError(
        `No row of ${path} matches a student of this download, such as "${students[0].id}". ` +
          "Is it from the same assignment? An anonymous download cannot be matched.",
      );
    }
  }

  nameOf(student: string): string | undefined {
    const [row] = this.rowsOf.get(student) ?? [];
    return (row !== undefined && this.shape.nameOf(row).trim()) || undefined;
  }

  /** The student with what the sheet adds: a name in full, and when the work was handed in. */
  inform(student: StudentResult): StudentResult {
    const [row] = this.rowsOf.get(student.id) ?? [];
    if (row === undefined) return student;
    const submitted = readTime(this.sheet.cell(row, this.shape.submitted ?? -1));
    const exercises = Object.entries(student.exercises).map(([id, result]) => [
      id,
      submitted && result.status !== "missing" ? { ...result, submitted } : result,
    ]);
    const name = (student.system !== "moodle" && this.nameOf(student.id)) || student.name;
    return { ...student, name, exercises: Object.fromEntries(exercises) };
  }

  fill(
    students: readonly StudentResult[],
    plan: ColumnPlan,
    weightOf: (id: string) => number,
  ): Filled {
    const changes: CellChange[] = [];
    const remarks: string[] = [];
    for (const student of students) {
      for (const [column, ids] of plan) {
        if (ids.every((id) => student.exercises[id].isAbsent && !student.exercises[id].adjustment))
          continue;
        const remark = (text: string): void =>
          void remarks.push(`${student.name} (${student.id}), ${column.title}: ${text}`);
        const grade = gradeFor(student, ids, column, weightOf);
        const isMissing = ids.every((id) => student.exercises[id].status === "missing");
        for (const row of this.rowsOf.get(student.id) ?? []) {
          const text = this.cellFor(grade, isMissing, row, column, remark);
          if (text !== undefined) changes.push({ row, column: column.index, text });
        }
      }
    }
    const matched = new Set([...this.rowsOf.values()].flat());
    return {
      bytes: this.sheet.changed([...changes, ...students.flatMap((each) => this.comments(each))]),
      headings: [...plan.keys()].map(({ heading }) => heading),
      count: changes.length,
      rowsWithoutWork: this.shape.rows
        .filter((row) => !matched.has(row))
        .map((row) => `${this.shape.nameOf(row)} (${this.shape.idOf(row)})`.trim()),
      workWithoutRow: students
        .filter(({ id }) => !this.rowsOf.has(id))
        .map(({ id, name }) => `${name} (${id})`),
      remarks,
    };
  }

  /** Undefined to leave the cell as it is. */
  private cellFor(
    grade: number | null,
    isMissing: boolean,
    row: number,
    column: GradeColumn,
    remark: (text: string) => void,
  ): string | undefined {
    const before = this.sheet.cell(row, column.index);
    const earlier = numberIn(before);
    if (NOT_TO_GRADE.test(before)) return void remark(`left as ${before}.`);
    if (grade === null) return void remark("left as it was, because the score is undecided.");
    if (isMissing && earlier)
      return void remark(`left as ${before}, though nothing was handed in.`);
    const max = pointsOf(column) ?? Infinity;
    const points = this.shape.system === "moodle" ? Math.min(grade, max) : grade;
    if (points < grade) remark(`${grade} is cut to ${max}, since Moodle would skip it.`);
    if (earlier === points) return before;
    if (earlier !== undefined) remark(`${before} is replaced by ${points}.`);
    return /,\d*$/.test(column.max ?? "") ? String(points).replace(".", ",") : String(points);
  }

  /** Moodle reads the cell as HTML, and no spreadsheet takes a paragraph for a formula. */
  private comments({ id, exercises }: StudentResult): CellChange[] {
    const column = this.shape.comments;
    const comments = Object.values(exercises).flatMap(
      ({ adjustment }) => adjustment?.comment ?? [],
    );
    if (column === undefined || comments.length === 0) return [];
    const text = comments.map((comment) => render(h("p", {}, comment))).join("");
    return (this.rowsOf.get(id) ?? []).map((row) => ({ row, column, text }));
  }

  /** A download matches on its system's own id; folders, on whichever column has their names. */
  private bestKey(students: readonly Person[]): (row: number) => string {
    const own = (row: number): string => key(this.shape.idOf(row));
    if (students.some(({ system }) => system === this.shape.system)) return own;
    const ids = new Set(students.flatMap(({ id, system }) => (system ? [] : [key(id)])));
    const others = Array.from({ length: this.columns[0].index }, (_, column) => (row: number) => {
      return key(this.sheet.cell(row, column));
    });
    const matches = (keyOf: typeof own): number =>
      new Set(this.shape.rows.map(keyOf).filter((each) => ids.has(each))).size;
    const best = [own, ...others].reduce((a, b) => (matches(b) > matches(a) ? b : a));
    return matches(best) > 0 ? best : () => "";
  }
}

function key(id: string): string {
  return id.normalize().toLowerCase();
}

/** Scaled to the column's points, where the sheet gives them. */
function gradeFor(
  { exercises }: StudentResult,
  ids: readonly string[],
  column: GradeColumn,
  weightOf: (id: string) => number,
): number | null {
  if (ids.some((id) => exercises[id].score === null)) return null;
  const sum = (field: "score" | "max"): number =>
    ids.reduce(
      (total, id) => total + exercises[id][field]! * (ids.length > 1 ? weightOf(id) : 1),
      0,
    );
  const max = pointsOf(column) || exercises[ids[0]].max;
  return rounded((sum("score") * max) / (sum("max") || 1));
}
