// What the tests say of one answer. `check --json` prints this, and `results.json` holds it.

export type Verdict =
  "passed" | "wrong-answer" | "time-limit" | "memory-limit" | "runtime-error" | "compile-error";

/** A line of the student's own. `file` is there if it is in a helper file. */
export interface Place {
  file?: string;
  line: number;
  text: string;
}

/** Why a group failed. Nothing in it comes from a hidden case. */
export interface Feedback {
  message: string;
  /** The failing call. */
  call?: string;
  /** Code for a cell that makes the call again. */
  replay?: string;
  /** Code for a cell that shows the call step by step. */
  step?: string;
  /** How many calls of the same check had gone well before it. */
  callsPassed?: number;
  expected?: string;
  actual?: string;
  /** Where two long lists first differ. `expected` and `actual` have a ▶ there. */
  difference?: string;
  /** The student's own line, for an exception or a syntax error. */
  where?: Place;
  /** The start of what the answer printed during the call. */
  printed?: string;
  /** The known mistake that the answer behaves like, or the statement's hint for a slow one. */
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

export interface TypeWarning {
  message: string;
  where: Place;
}

export interface Judgement {
  status: "graded" | "missing" | "needs-attention";
  /** Null when the grader could not decide. */
  score: number | null;
  max: number;
  groups: GroupResult[];
  /** Whether hidden tests had a part in the score. */
  hiddenTests?: boolean;
  /** The answer's type errors. Only a student's own check looks for them, and they cost nothing. */
  warnings?: TypeWarning[];
  /** Why the status is not `graded`. */
  reason?: string;
}

/** By exercise. */
export type Judgements = Record<string, Judgement>;

export function ungraded(
  status: "missing" | "needs-attention",
  max: number,
  reason: string,
): Judgement {
  return { status, score: status === "missing" ? 0 : null, max, groups: [], reason };
}

export function hasPassed(result: Judgement): boolean {
  return result.status === "graded" && result.groups.every(({ verdict }) => verdict === "passed");
}
