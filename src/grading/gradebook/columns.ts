// Decides which column of a gradebook takes which exercises.
import { UserError } from "../../user-error.js";
import type { Exercise } from "../exercise.js";
import type { GradeColumn } from "./shapes.js";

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
    plan.set(column, [...(plan.get(column) ?? []), exercise.id]);
  }
  return plan;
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
