// Results in words, for a terminal or a page.
import { counted } from "../charts/words.js";
import type { ExerciseResult, Feedback, GroupResult, Verdict } from "./results.js";

export const VERDICT_WORDS: Record<Verdict, string> = {
  passed: "passed",
  "wrong-answer": "wrong answer",
  "time-limit": "time limit",
  "memory-limit": "memory limit",
  "runtime-error": "runtime error",
  "compile-error": "compile error",
};

export function selfCheckNotice({ hiddenTests }: ExerciseResult): string {
  const tests = hiddenTests ? "public and hidden tests" : "the public tests only";
  return `This self-check ran ${tests}. It is not the final grade.`;
}

/** The parts of the feedback that are present, each with its label. */
export function feedbackParts(feedback: Feedback): [label: string, text: string][] {
  const { message, where, call, callsPassed, expected, actual, printed, hint } = feedback;
  const parts: [string, string | undefined][] = [
    ["problem", message],
    [`line ${where?.line}`, where?.text],
    ["input", call],
    ["expected", expected],
    ["actual", actual],
    ["printed", printed?.trimEnd()],
    [
      "progress",
      callsPassed ? `${counted(callsPassed, "case")} passed before this one.` : undefined,
    ],
    ["hint", hint],
  ];
  return parts.flatMap(([label, text]) => (text ? [[label, text]] : []));
}

export function feedbackLines(feedback: Feedback): string[] {
  return feedbackParts(feedback).flatMap(([label, text]) =>
    text.split("\n").map((line, i) => `${(i === 0 ? label : "").padEnd(9)} ${harmless(line)}`),
  );
}

/** Each group with what its feedback adds to the groups above it: one fault is told once. */
export function withoutRepeats(groups: readonly GroupResult[]): GroupResult[] {
  const told = new Set<string>();
  const isNew = (text: string): boolean => !told.has(text) && Boolean(told.add(text));
  return groups.map((group) => {
    if (!group.feedback) return group;
    const { hint, ...rest } = group.feedback;
    if (!isNew(JSON.stringify(rest.where ?? rest))) return { ...group, feedback: undefined };
    return { ...group, feedback: hint && isNew(hint) ? group.feedback : rest };
  });
}

export function resultText(id: string, result: ExerciseResult): string {
  if (result.status !== "graded")
    return `${id}: ${result.status}. ${harmless(result.reason ?? "")}`;
  const width = Math.max(...result.groups.map(({ name }) => name.length));
  const lines = withoutRepeats(result.groups).flatMap(({ name, score, max, verdict, feedback }) => {
    const mark = verdict === "passed" ? "✓" : "✗";
    const points = `${score}/${max}`.padStart(6);
    const details = feedback ? feedbackLines(feedback).map((line) => `      ${line}`) : [];
    return [`  ${mark} ${name.padEnd(width)} ${points}  ${VERDICT_WORDS[verdict]}`, ...details];
  });
  return [`${id}: ${result.score}/${result.max}`, ...lines].join("\n");
}

/** An answer's text must not be able to move a terminal's cursor. */
export function harmless(text: string): string {
  return text.replaceAll(/(?!\t)\p{Cc}/gu, "�");
}
