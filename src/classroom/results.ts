// The shape of `results.json`. docs/grading.md describes each field.
import { ungraded, type Judgement } from "../judge/results/verdict.js";

export const RESULTS_VERSION = 1;

export type System = "canvas" | "moodle" | "blackboard";

export interface ExerciseResult extends Judgement {
  /** The file that was graded, relative to the student's folder. */
  file?: string;
  /** Absent if the download had nothing at all from the student. */
  handIn?: HandIn;
  /** Why the instructor may want to look at a score that has been decided. */
  note?: string;
  /** When the system received the work, by the institution's clock: 2027-03-01T23:59:00. */
  submitted?: string;
  /** What the course file said: the due date with any extension, and the penalty. */
  terms?: { due?: string; penalty?: Penalty };
  /** Without `days`, all that is known is that the work was late. `percent` is the penalty. */
  late?: { days?: number; percent: number };
  adjustment?: Adjustment;
  /** A score or a time that was entered by hand is for the work as it was then. */
  marked?: { score?: Mark; submitted?: Mark };
  /** The student's team for this exercise, and the id of its one submission in the download. */
  team?: { name: string; id?: string };
  /** What the tests alone gave, where the final score differs. */
  tested?: Pick<Judgement, "status" | "score">;
}

/** What the download and the gradebook say of a piece of work. */
export interface HandIn {
  system?: System;
  /** Of the answer; where there is none, of the list of files. */
  digest?: string;
  /** The system's own mark, which gives no time. */
  isLate?: true;
  isDraft?: true;
  /** The student's own due date in the system, with any override or extension. */
  due?: string;
}

/** Digests of a row of adjustments, and of the work that it was entered for. */
export interface Mark {
  row: string;
  work?: string;
}

export interface Penalty {
  percentPerDay: number;
  atMost: number;
}

/** What the instructor has entered by hand. */
export interface Adjustment {
  /** The final score, in place of the tests' and any penalty. */
  score?: number;
  add?: number;
  comment?: string;
  submitted?: string;
  file?: string;
}

export type ExerciseResults = Record<string, ExerciseResult>;

export interface FileRecord {
  /** In the download. */
  path: string;
  fate: "graded" | "superseded" | "unused";
  /** What a graded file answers. */
  exercises?: string[];
  reason?: string;
}

export interface Person {
  id: string;
  name: string;
  /** What tells this student from any other, by kind: a system's id, "email", "id number", … */
  keys?: Record<string, string>;
  /** Other ids that the student has had, and by which the instructor may name them. */
  aliases?: string[];
}

export interface StudentResult extends Person {
  exercises: ExerciseResults;
  /** The weighted sum of the scores; null while any is undecided. */
  total?: number | null;
  /** The name under which the system takes the student's feedback. */
  returnAs?: string;
  files?: FileRecord[];
}

export interface SimilarPair {
  exercise: string;
  /** The ids of two students; or of one, whose answer is like a published one. */
  students: string[];
  /** From 0 to 1. */
  similarity: number;
}

export interface ClassResults {
  version: typeof RESULTS_VERSION;
  students: StudentResult[];
  /** Files in the download that belong to no student. */
  ignored: string[];
  /** The same, where a program made them. */
  clutter?: string[];
  /** The exercises that were asked for, or else those that a fair part of the class answered. */
  assigned?: string[];
  /** A fingerprint of each exercise's autograder. */
  autograders?: Record<string, string>;
  /** `download` is a fingerprint of the whole class's answers. */
  shard?: { index: number; count: number; download: string };
  /** A gradebook was given, so `students` has those who handed in nothing too. */
  isWholeClass?: true;
  /**
   * The other folders whose adjustments count, relative to this one; and the course file, both so
   * and in full, as either may be moved.
   */
  applied?: { course?: string[]; folders: string[] };
  similar?: SimilarPair[];
  /** What was written under `upload/`. */
  uploads?: string[];
}

/** To the hundredth of a point, which is what gradebooks keep. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function absent(max: number): ExerciseResult {
  return ungraded("missing", max, "Nothing was handed in.");
}

export function hasWork({ handIn, status }: ExerciseResult): boolean {
  return handIn !== undefined && status !== "missing";
}

/** The student's results, each put through `change`. */
export function mapResults(
  { exercises }: StudentResult,
  change: (result: ExerciseResult, id: string) => ExerciseResult,
): ExerciseResults {
  return Object.fromEntries(Object.entries(exercises).map(([id, each]) => [id, change(each, id)]));
}

export function assignedIds({ assigned, students }: ClassResults): string[] {
  return assigned ?? Object.keys(students[0]?.exercises ?? {});
}

/** With the id, since two students may share a name. */
export function nameAndId({ id, name }: Person): string {
  return name === id ? id : `${name} (${id})`;
}

/** The result before any penalty or adjustment. */
export function asTested(result: ExerciseResult): ExerciseResult {
  const { status, score } = result.tested ?? result;
  const reason = status === "graded" ? undefined : result.reason;
  const settled = { late: undefined, adjustment: undefined, marked: undefined, tested: undefined };
  return { ...result, status, score, reason, ...settled };
}
