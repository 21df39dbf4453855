// The course file and the adjustments, matched to the students of one class.
import { UserError } from "../../user-error.js";
import type { Adjustment } from "../results.js";
import type { AdjustmentRow } from "./adjustments.js";
import type { Course } from "./course-file.js";

interface Person {
  id: string;
  name: string;
}

export class Rules {
  /** A sentence for each entry that applies to nobody. */
  readonly unused: string[] = [];
  private readonly adjustments = new Map<string, Adjustment>();
  private readonly extensions = new Map<string, string>();
  private readonly people = new Map<string, Set<string>>();

  /** A student may appear several times, under each of their names. `maxScores` is by exercise. */
  constructor(
    readonly course: Course,
    rows: readonly AdjustmentRow[],
    students: readonly Person[],
    maxScores: Record<string, number>,
  ) {
    const exercises = Object.keys(maxScores);
    for (const { id, name } of students) {
      for (const key of [`id ${id}`, plain(id), plain(name)]) {
        this.people.set(key, (this.people.get(key) ?? new Set<string>()).add(id));
      }
    }
    for (const { student, exercise, due } of course.extensions) {
      const id = exercises.includes(exercise) && this.idOf(student, "An extension");
      if (id) this.extensions.set(slot(id, exercise), due);
    }
    for (const { student, exercise, where, ...entered } of rows) {
      if (!exercises.includes(exercise)) {
        this.unused.push(`${where} is for ${exercise}, which was not graded here.`);
        continue;
      }
      if ((entered.score ?? 0) > maxScores[exercise]) {
        const problem = `The score is out of ${maxScores[exercise]}. Put a bonus under add.`;
        throw new UserError(`${where}: ${problem}`);
      }
      const id = this.idOf(student, where);
      if (id === undefined) continue;
      const earlier = this.adjustment(id, exercise);
      this.adjustments.set(slot(id, exercise), earlier ? joined(earlier, entered, where) : entered);
    }
  }

  adjustment(student: string, exercise: string): Adjustment | undefined {
    return this.adjustments.get(slot(student, exercise));
  }

  extension(student: string, exercise: string): string | undefined {
    return this.extensions.get(slot(student, exercise));
  }

  private idOf(text: string, where: string): string | undefined {
    const ids = [...(this.people.get(`id ${text}`) ?? this.people.get(plain(text)) ?? [])];
    if (ids.length > 1) {
      throw new UserError(`${where}: "${text}" may be ${ids.join(" or ")}. Give one of those ids.`);
    }
    if (ids.length === 0)
      this.unused.push(
        `${where} is for "${text}", who is not in the download, so it was not applied.`,
      );
    return ids[0];
  }
}

const slot = (student: string, exercise: string): string => `${exercise}/${student}`;

/** Canvas writes "Lee, Ann" as "leeann". */
function plain(name: string): string {
  return name.normalize().toLowerCase().replaceAll(/[\s,]/g, "");
}

/** Two rows for the same work: points add up and comments follow each other. */
function joined(first: Adjustment, second: Adjustment, where: string): Adjustment {
  const clash = (["score", "submitted", "file"] as const).find(
    (field) => field in first && field in second && first[field] !== second[field],
  );
  if (clash) throw new UserError(`${where}: an earlier row gives this work another ${clash}.`);
  return {
    ...first,
    ...second,
    ...(first.add && second.add && { add: first.add + second.add }),
    ...(first.comment && second.comment && { comment: `${first.comment}\n${second.comment}` }),
  };
}
