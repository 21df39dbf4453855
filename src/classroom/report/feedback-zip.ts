// The feedback, named so that Canvas or Moodle hands each student their own.
import { digest } from "../../course/disk/digest.js";
import type { Exercise } from "../../course/exercise.js";
import { resultText } from "../../judge/results/feedback-text.js";
import { feedbackPage, standingOf } from "./feedback-page.js";
import { wordsForStudent } from "./remarks.js";
import { asTested, mapResults, type ExerciseResult, type StudentResult } from "../results.js";
import { grouped } from "../grouped.js";
import { zipOf } from "../../course/disk/zip.js";

const CAN_HOLD_FEEDBACK = /\.(html|zip|ipynb|txt|[cm]?[jt]sx?)$/i;
const TEAM_NOTE = "This is what the tests gave the team. Your own grade, in Moodle, may differ.";

/** Undefined if the class's system takes no such zip. */
export async function feedbackZip(
  students: readonly StudentResult[],
  exercises: readonly Exercise[],
): Promise<Buffer | undefined> {
  const reachable = students.filter(({ returnAs = "" }) => CAN_HOLD_FEEDBACK.test(returnAs));
  const files: [string, string | Buffer][] = [];
  for (const [name, recipients] of grouped(reachable, ({ returnAs }) => returnAs!)) {
    files.push([name, await contentFor(asOne(recipients), exercises)]);
  }
  return files.length > 0 ? zipOf(files) : undefined;
}

/** Moodle gives a team one file for all, so it must not hold what concerns one member alone. */
function asOne([first, ...others]: StudentResult[]): StudentResult {
  const team = Object.values(first.exercises).find((result) => result.team)?.team;
  const told = (result: ExerciseResult): string =>
    digest(result.score, wordsForStudent("", result));
  const exercises = mapResults(first, (result, id) => {
    const isShared = others.every((other) => told(other.exercises[id]) === told(result));
    return isShared ? result : { ...asTested(result), adjustment: { comment: TEAM_NOTE } };
  });
  return { ...first, name: team?.name ?? first.name, exercises };
}

/** Canvas gives the file the name of the one that was handed in, so it must open as that kind. */
function contentFor(
  student: StudentResult,
  exercises: readonly Exercise[],
): string | Promise<Buffer> {
  if (/\.html$/i.test(student.returnAs!)) return feedbackPage(student, exercises);
  if (/\.zip$/i.test(student.returnAs!)) {
    return zipOf([["feedback.html", feedbackPage(student, exercises)]]);
  }
  const results = exercises.map(({ id }) => {
    const result = student.exercises[id];
    const notes = wordsForStudent(id, result);
    if (result.status === "graded") return resultText(id, result, "whole", notes);
    return [`${id}: ${standingOf(result)}`, ...notes].join("\n");
  });
  const text = `Feedback for ${student.name}\n\n${results.join("\n\n")}\n`;
  if (!/\.ipynb$/i.test(student.returnAs!)) return text;
  const cells = [{ cell_type: "raw", metadata: {}, source: text }];
  return JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 });
}
