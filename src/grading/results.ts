// The shape of `results.json`, and of `check --json`. docs/grading.md describes each field.

export const RESULTS_VERSION = 1;

export type Verdict =
  "passed" | "wrong-answer" | "time-limit" | "memory-limit" | "runtime-error" | "compile-error";

/** Why a group failed. Nothing in it comes from a hidden case. */
export interface Feedback {
  message: string;
  /** The failing call, ready to paste into a cell. */
  call?: string;
  /** How many calls of the same check had gone well before it. */
  callsPassed?: number;
  expected?: string;
  actual?: string;
  /** The student's own line, for an exception or a syntax error. */
  where?: { line: number; text: string };
  /** The start of what the answer printed during the call. */
  printed?: string;
  /** The known mistake that the answer behaves like. */
  hint?: string;
}

export interface GroupResult {
  name: string;
  score: number;
  max: number;
  verdict: Verdict;
  feedback?: Feedback;
  /** A question was answered, but this copy lacks its key: the points are only provisional. */
  unmarked?: true;
}

export interface ExerciseResult {
  status: "graded" | "missing" | "needs-attention";
  /** Null when the grader could not decide. */
  score: number | null;
  max: number;
  groups: GroupResult[];
  /** Whether hidden tests had a part in the score. */
  hiddenTests?: boolean;
  /** Why the status is not `graded`. */
  reason?: string;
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

export function ungraded(
  status: "missing" | "needs-attention",
  max: number,
  reason: string,
): ExerciseResult {
  return { status, score: status === "missing" ? 0 : null, max, groups: [], reason };
}

export function hasPassed(result: ExerciseResult): boolean {
  return result.status === "graded" && result.groups.every(({ verdict }) => verdict === "passed");
}

/** To the hundredth of a point, which is what gradebooks keep. */
export function rounded(points: number): number {
  return Math.round(points * 100) / 100;
}

export function assignedIds({ assigned, students }: ClassResults): string[] {
  return assigned ?? Object.keys(students[0]?.exercises ?? {});
}
