// `backtrack grade`, from the download to the files in the out folder.
import { resolve } from "node:path";
import { digest } from "../digest.js";
import { UserError } from "../user-error.js";
import { requireHiddenTests, selectExercises, type Exercise } from "./exercise.js";
import { autograderFingerprint } from "./fingerprint.js";
import { gradeClass, type Progress } from "./grade-class.js";
import { collect, countAnswers, missing, type Collected } from "./intake/collect.js";
import { openDownload, type Download } from "./intake/download.js";
import { starterOf } from "./intake/recognise.js";
import { OutFolder } from "./output/out-folder.js";
import { Publisher, type PublishOptions, type Published } from "./output/publish.js";
import { RESULTS_VERSION } from "./results.js";

export interface GradeOptions extends PublishOptions {
  /** None for all. */
  exercise: string[];
  /** This run is the `index`th of `count`, from 1. */
  shard?: { index: number; count: number };
}

export interface GradeProgress extends Progress {
  /** Called as the students' files are read, before `start`. */
  reading(done: number, total: number): void;
}

export async function gradeDownload(
  courseRoot: string,
  path: string,
  options: GradeOptions,
  progress: GradeProgress,
): Promise<Published> {
  const exercises = selectExercises(courseRoot, options.exercise);
  requireHiddenTests(exercises);
  if (resolve(options.out) === resolve(path)) {
    throw new UserError("--out must not be the class's own folder.");
  }
  if (options.shard && options.gradebook) {
    throw new UserError("A shard has only part of the class. Give --gradebook to merge instead.");
  }
  const download = await openDownload(path, options.out);
  const { index, count } = options.shard ?? { index: 1, count: 1 };
  const isOwn = (_: unknown, place: number): boolean => place % count === index - 1;
  const out = new OutFolder(options.out, download.submissions.filter(isOwn));
  const everyone = download.submissions.map(({ id, files: [{ origin }] }) => {
    return { id, name: origin.name, system: origin.system };
  });
  // Whatever is wrong with the instructor's own files is better found before the grading.
  const publisher = new Publisher(courseRoot, options, everyone, exercises);
  const collected = await collectAll(download, exercises, publisher, out, progress);
  const assigned = options.exercise.length > 0 ? exercises : answered(collected, exercises);
  publisher.planGradebook(() =>
    allAnswered(collected, options.exercise.length > 0 ? exercises : theOne(collected, assigned)),
  );

  const autograders: Record<string, string> = {};
  for (const each of exercises) autograders[each.id] = await autograderFingerprint(each);
  const students = await gradeClass(collected.filter(isOwn), exercises, autograders, out, progress);
  // A file that cannot be read hides no answer to an exercise that was not assigned.
  for (const exercise of exercises.filter((each) => !assigned.includes(each))) {
    for (const { exercises: results } of students) {
      if (results[exercise.id].file === undefined) results[exercise.id] = missing(exercise);
    }
  }
  const whole = collected.map(({ student, answers }) => [student.id, [...answers]]);
  return publisher.publish(out, {
    version: RESULTS_VERSION,
    students,
    ignored: download.ignored,
    clutter: download.clutter,
    assigned: assigned.map(({ id }) => id),
    autograders,
    shard: options.shard && { ...options.shard, download: digest(whole) },
  });
}

/** A shard reads the whole class too, so that all shards agree on what was assigned. */
async function collectAll(
  { submissions, close }: Download,
  exercises: readonly Exercise[],
  { rules }: Publisher,
  out: OutFolder,
  progress: GradeProgress,
): Promise<Collected[]> {
  const collector = {
    starters: selectExercises(exercises[0].courseRoot, []).map(starterOf),
    exercises,
    wanted: (student: string, exercise: string) => rules.adjustment(student, exercise)?.file,
    keep(student: string, exercise: string, source: string): void {
      if (out.has(student)) out.write(out.answer(student, exercise), source);
    },
  };
  const collected: Collected[] = [];
  try {
    for (const submission of submissions) {
      progress.reading(collected.length, submissions.length);
      collected.push(await collect(submission, collector));
    }
  } finally {
    close();
  }
  return collected;
}

/** One student who hands in the wrong homework does not make it missing for everybody else. */
function answered(collected: readonly Collected[], exercises: Exercise[]): Exercise[] {
  const counts = exercises.map(({ id }) => countAnswers(collected, id));
  return exercises.filter((_, i) => 4 * counts[i] >= Math.max(...counts));
}

/** The wrong zip, or the wrong id, would give the whole class a 0. */
function allAnswered(collected: readonly Collected[], exercises: Exercise[]): Exercise[] {
  const unanswered = exercises.find(({ id }) => countAnswers(collected, id) === 0);
  if (!unanswered) return exercises;
  throw new UserError(
    `Nobody in this download answers ${unanswered.id}, so no gradebook was filled. ` +
      "Is it the right download, and the right exercise?",
  );
}

/** Copies of the whole course hold earlier homework, whose grades must not be written over. */
function theOne(collected: readonly Collected[], assigned: readonly Exercise[]): Exercise[] {
  const common = assigned.filter(({ id }) => 2 * countAnswers(collected, id) > collected.length);
  if (assigned.length === 1 || common.length === 1) return [common[0] ?? assigned[0]];
  throw new UserError(
    "Say with --exercise which grades belong in the gradebook. The download may answer: " +
      `${assigned.map(({ id }) => id).join(" ")}`,
  );
}
