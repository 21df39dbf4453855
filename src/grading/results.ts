// The shape of `results.json`. docs/grading.md describes each field.
import type { Judgement } from "./verdict.js";

export * from "./verdict.js";

export const RESULTS_VERSION = 1;

export interface ExerciseResult extends Judgement {
  /** The file that was graded, relative to the student's folder. */
  file?: string;
  /** After a merge: the student was not in the download for this exercise at all. */
  isAbsent?: true;
  /** Why the instructor may want to look at a score that has been decided. */
  note?: string;
  /** When the file was handed in, by the institution's clock: 2027-03-01T23:59:00. */
  submitted?: string;
  /** Without `days`, all that is known is that the work was late. `percent` is the penalty. */
  late?: { days?: number; percent: number };
  adjustment?: Adjustment;
  /** What the tests alone gave, where a penalty or an adjustment has changed it. */
  tested?: Pick<ExerciseResult, "status" | "score">;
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

export type System = "canvas" | "moodle" | "blackboard";

export interface FileRecord {
  /** In the download. */
  path: string;
  fate: "graded" | "superseded" | "unused";
  /** What a graded file answers. */
  exercises?: string[];
  reason?: string;
}

export interface StudentResult {
  id: string;
  name: string;
  exercises: ExerciseResults;
  /** The weighted sum of the scores; null while any is undecided. */
  total?: number | null;
  system?: System;
  /** The team whose one submission this student shares. */
  team?: string;
  /** The name under which that system takes the student's feedback. */
  returnAs?: string;
  files?: FileRecord[];
}

export interface SimilarPair {
  exercise: string;
  /** The ids of two students; or of one, whose answer is like the reference. */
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
  similar?: SimilarPair[];
  /** What was written under `upload/`. */
  uploads?: string[];
}

/** To the hundredth of a point, which is what gradebooks keep. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function assignedIds({ assigned, students }: ClassResults): string[] {
  return assigned ?? Object.keys(students[0]?.exercises ?? {});
}
