// Decides which column of a gradebook takes which exercises.
import { UserError } from "../../user-error.js";
import type { Exercise } from "../exercise.js";
import type { GradeColumn } from "./shapes.js";
import { numberIn } from "./sheet.js";

/** A column with several exercises takes their weighted total. */
export type ColumnPlan = Map<GradeColumn, string[]>;

/** `named` gives the title that the instructor has named for an exercise's column, if any. */
export function planColumns(
  columns: readonly GradeColumn[],
  exercises: readonly Exercise[],
  named: (exercise: string) => string | undefined,
): ColumnPlan {
  const plan: ColumnPlan = new Map();
  for (const exercise of exercises) {
    const column = columnFor(columns, exercise, named(exercise.id));
    // Better to find now than after the grading that they cannot be read.
    pointsOf(column);
    plan.set(column, [...(plan.get(column) ?? []), exercise.id]);
  }
  return plan;
}

/** The column's points possible, if the sheet gives them. Throws if they can be read in two ways. */
export function pointsOf({ heading, max = "" }: GradeColumn): number | undefined {
  if (/^\d{1,3}[.,]\d{3}$/.test(max)) {
    throw new UserError(
      `The points of "${heading}" are ${max}, which may be thousands or not. In the sheet, write them without a separator.`,
    );
  }
  return numberIn(max.replace(/[.,](?=\d{3}[.,])/, ""));
}

function columnFor(
  columns: readonly GradeColumn[],
  exercise: Exercise,
  named?: string,
): GradeColumn {
  const names = named === undefined ? [exercise.id, exercise.title].map(words) : [words(named)];
  const searches = [
    columns.filter(({ title, heading }) => [title, heading].some((t) => names.includes(words(t)))),
    columns.filter(({ title }) => names.some((name) => words(title).includes(name))),
    columns.filter(({ isSole }) => isSole && named === undefined),
  ];
  const found = searches.find(({ length }) => length > 0) ?? [];
  if (found.length === 1) return found[0];
  const listed = (found.length > 0 ? found : columns).map(({ heading }) => `\n  ${heading}`);
  const problem = found.length > 0 ? "Several columns fit" : "No column of the gradebook fits";
  throw new UserError(
    `${problem} "${named ?? exercise.id}". Name one of these with --column, or in the course file:` +
      listed.join(""),
  );
}

/** Between spaces, so that "HW 1" is not found in "HW 10". */
function words(text: string): string {
  return ` ${(text.toLowerCase().match(/\p{sc=Latin}+|\d+|\p{L}/gu) ?? []).join(" ")} `;
}
