// The feedback, named so that Canvas or Moodle hands each student their own.
import type { Exercise } from "../exercise.js";
import { resultText } from "../feedback-text.js";
import { feedbackPage } from "../pages/feedback-page.js";
import { remarksOn } from "../remarks.js";
import type { StudentResult } from "../results.js";
import { zipOf } from "../zip.js";

const CAN_HOLD_FEEDBACK = /\.(html|zip|ipynb|txt|[cm]?[jt]sx?)$/i;

/** Undefined if the class's system takes no such zip. */
export async function feedbackZip(
  students: readonly StudentResult[],
  exercises: readonly Exercise[],
): Promise<Buffer | undefined> {
  const files: [string, string | Buffer][] = [];
  for (const student of students) {
    if (student.returnAs && CAN_HOLD_FEEDBACK.test(student.returnAs))
      files.push([student.returnAs, await contentFor(student, exercises)]);
  }
  return files.length > 0 ? zipOf(files) : undefined;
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
  const results = exercises.map(({ id }) =>
    resultText(id, student.exercises[id], "whole", remarksOn(student.exercises[id])),
  );
  const text = `Feedback for ${student.name}\n\n${results.join("\n\n")}\n`;
  if (!/\.ipynb$/i.test(student.returnAs!)) return text;
  const cells = [{ cell_type: "raw", metadata: {}, source: text }];
  return JSON.stringify({ cells, metadata: {}, nbformat: 4, nbformat_minor: 4 });
}
