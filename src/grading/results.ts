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
}

export type ExerciseResults = Record<string, ExerciseResult>;

export interface StudentResult {
  id: string;
  name: string;
  exercises: ExerciseResults;
}

export interface ClassResults {
  version: typeof RESULTS_VERSION;
  students: StudentResult[];
  /** Files in the class's folder that belong to no student. */
  ignored: string[];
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

/** Null while any exercise is undecided. */
export function totalScore({ exercises }: StudentResult): number | null {
  return Object.values(exercises).reduce<number | null>(
    (sum, { score }) => (sum === null || score === null ? null : sum + score),
    0,
  );
}
