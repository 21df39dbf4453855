// How to get a run's files into each system, in the order that works.
import { join } from "node:path";
import type { ClassResults } from "../results.js";
import type { Filled } from "./gradebook.js";

export function uploadSteps(
  { results, gradebook }: { results: ClassResults; gradebook?: Filled },
  out: string,
): string[] {
  const uploads = (results.uploads ?? []).map((name) => join(out, "upload", name));
  const sheet = gradebook && uploads.shift();
  const [zip] = uploads;
  const isFromMoodle = results.students.some(({ keys = {} }) => "moodle" in keys);
  const gradeSteps = {
    canvas: `Grades → Import: ${sheet}`,
    blackboard: `Work Offline → Upload: ${sheet}`,
    moodle: `Upload grading worksheet: ${sheet}`,
    "moodle grades": `Grades → Import → CSV file: ${sheet}. Map users by e-mail address.`,
  };
  const steps = [
    isFromMoodle &&
      (zip || gradebook?.kind === "moodle") &&
      'In the assignment\'s settings, tick "Offline grading worksheet" and "Feedback files".',
    gradebook && gradeSteps[gradebook.kind],
    zip &&
      (isFromMoodle
        ? `Only after the grades, Upload multiple feedback files in a zip: ${zip}`
        : `The assignment → Re-Upload Submissions: ${zip}`),
  ].filter((step) => typeof step === "string");
  if (steps.length === 0) return [];
  return [
    "To upload, in this order:",
    ...steps.map((step, i) => `  ${i + 1}. ${step}`),
    ...(gradebook?.kind === "moodle" ? MOODLE_CORRECTIONS : []),
  ];
}

const MOODLE_CORRECTIONS = [
  "Moodle skips a row whose grade or feedback has changed since you downloaded the worksheet. So if",
  "you have uploaded anything since, download the submissions and a fresh worksheet, and grade again.",
  'If rows are still skipped, tick "Allow updating records that have been modified more recently",',
  "which erases any comment typed in Moodle since the download.",
];
