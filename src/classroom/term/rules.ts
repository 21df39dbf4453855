// The course file and the adjustments, matched to the students of one class. Each entry is applied
// once, or refused.
import { digest } from "../../course/disk/digest.js";
import { UserError } from "../../course/user-error.js";
import { nameAndId, type Adjustment, type StudentResult } from "../results.js";
import type { AdjustmentRow } from "./adjustments.js";
import type { Course } from "./course-file.js";
import { Directory, Index, lettersOf } from "../roster/directory.js";
import { latest } from "../formats/time.js";

export interface Entry extends AdjustmentRow {
  /** The row lies with a shard, or with another homework, and may be a copy of one at home. */
  isAway?: boolean;
}

/** How much of the class there is: all of it, those who handed in, or a shard of those. */
export type Coverage = "whole class" | "download" | "shard";

export class Rules {
  /** A sentence for each entry that has nothing to apply to in this run, or lies in an odd place. */
  readonly notices = new Set<string>();
  /** The files of which some row is applied. */
  readonly files = new Set<string>();
  private readonly entries = new Index<Entry>();
  private readonly extensions = new Map<string, string | undefined>();
  private readonly directory: Directory<StudentResult>;
  private readonly teams = new Index<StudentResult>();

  constructor(
    readonly course: Course,
    entries: readonly Entry[],
    students: readonly StudentResult[],
    private readonly coverage: Coverage,
  ) {
    this.directory = new Directory(students);
    for (const student of students) {
      for (const [exercise, { team }] of Object.entries(student.exercises)) {
        for (const label of Object.values(team ?? {})) {
          this.teams.add(slot(lettersOf(label), exercise), student);
        }
      }
    }
    const graded = students[0]?.exercises ?? {};
    for (const { student, exercise, due } of course.extensions) {
      if (exercise in graded) this.extend(student, exercise, due);
    }
    for (const entry of entries.toSorted((a, b) => Number(!!a.isAway) - Number(!!b.isAway))) {
      const { where, exercise } = entry;
      if (exercise in graded) this.enter(entry, graded[exercise].max);
      else this.notices.add(`${where} is for ${exercise}, which was not graded here.`);
    }
  }

  /** Of several rows for the same work, points add up and comments follow each other. */
  adjustment(student: string, exercise: string): Adjustment | undefined {
    const rows = this.rows(student, exercise);
    if (rows.length === 0) return undefined;
    return rows.reduce((first, second) => ({
      ...first,
      ...second,
      ...("add" in first && "add" in second && { add: first.add! + second.add! }),
      ...(first.comment && second.comment && { comment: `${first.comment}\n${second.comment}` }),
    }));
  }

  rows(student: string, exercise: string): Adjustment[] {
    return this.entries.get(slot(student, exercise)).map(({ entered }) => entered);
  }

  /** The longest, where there are several. */
  extension(student: string, exercise: string): string | undefined {
    return this.extensions.get(slot(student, exercise));
  }

  private extend(student: string, exercise: string, due: string): void {
    const where = `${this.course.path}: an extension for ${exercise}`;
    const meant = this.whoIs(student, exercise, where);
    for (const { id } of meant) {
      this.extensions.set(slot(id, exercise), latest(due, this.extension(id, exercise)));
    }
    if (meant.length > 0 || this.coverage === "shard") return;
    // Without a gradebook, this may well be somebody who has yet to hand in.
    if (this.coverage === "whole class" || student.includes("@")) throw this.nobody(student, where);
    this.notices.add(`${where} is for "${student}", who is not in the download.`);
  }

  private enter(entry: Entry, max: number): void {
    const { student, exercise, entered, where } = entry;
    if ((entered.score ?? 0) > max) {
      throw new UserError(`${where}: The score is out of ${max}. Put a bonus under add.`);
    }
    const meant = this.whoIs(student, exercise, where);
    if (meant.length === 0 && this.coverage !== "shard") throw this.nobody(student, where);
    for (const { id } of meant) {
      const earlier = this.entries.get(slot(id, exercise));
      if (earlier.some((other) => isCopy(entry, other))) continue;
      for (const other of earlier) checkAgreement(entry, other);
      this.entries.add(slot(id, exercise), entry);
      this.files.add(entry.path);
      if (entry.isAway)
        this.notices.add(`${where} was applied, and has no copy with ${exercise}'s results.`);
    }
  }

  /** One student, or the members of one team, or nobody. */
  private whoIs(text: string, exercise: string, where: string): StudentResult[] {
    const identified = this.directory.withIdentifier(text);
    const people = identified.length > 0 ? identified : this.directory.withName(text);
    const members = this.teams.get(slot(lettersOf(text), exercise));
    const teams = members.map(({ exercises }) => `the team ${exercises[exercise].team!.name}`);
    const meanings = [...people.map(fullyNamed), ...new Set(teams)];
    if (meanings.length < 2) return [...people, ...members];
    throw new UserError(
      `${where}: "${text}" may be ${meanings.join(" or ")}. Write something that only one of them has.`,
    );
  }

  private nobody(text: string, where: string): UserError {
    return new UserError(
      this.coverage === "whole class"
        ? `${where}: "${text}" is neither in the gradebook nor in the download. Correct it, or remove it.`
        : `${where}: "${text}" is not in the download. Correct it, or give --gradebook, which has ` +
            "the whole class and their e-mail addresses.",
    );
  }
}

const slot = (student: string, exercise: string): string => `${exercise}/${student}`;

function fullyNamed(student: StudentResult): string {
  const others = [...Object.values(student.keys ?? {}), ...(student.aliases ?? [])];
  const more = others.filter((each) => each !== student.id);
  return nameAndId({ ...student, id: [student.id, ...more].join(", ") });
}

/** The same row in two files counts once. Two additions, each at home, might both be meant. */
function isCopy(entry: Entry, other: Entry): boolean {
  if (entry.path === other.path || digest(entry.entered) !== digest(other.entered)) return false;
  if (entry.isAway || !entry.entered.add) return true;
  throw new UserError(
    `${entry.where} repeats ${other.where}. Remove one of them. If both are meant, give them ` +
      "different comments.",
  );
}

function checkAgreement({ entered, where, path, isAway }: Entry, other: Entry): void {
  if (isAway && path !== other.path) {
    throw new UserError(
      `${where} is for the same work as ${other.where}, and may be an old copy of it. Remove it, or move it there.`,
    );
  }
  const clash = (["score", "submitted", "file"] as const).find(
    (field) =>
      field in entered && field in other.entered && entered[field] !== other.entered[field],
  );
  if (clash) {
    throw new UserError(
      `${where}: ${other.where} gives this work another ${clash}. Keep only one.`,
    );
  }
}
