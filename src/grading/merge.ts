// `backtrack merge`: joins the shards of one run, or the runs of a term, without grading anything.
import { resolve } from "node:path";
import { UserError } from "../user-error.js";
import { selectExercises, type Exercise } from "./exercise.js";
import { missing } from "./intake/collect.js";
import { Journal } from "./journal.js";
import { OutFolder, readResults } from "./output/out-folder.js";
import { Publisher, type PublishOptions, type Published } from "./output/publish.js";
import {
  assignedIds,
  RESULTS_VERSION,
  type ClassResults,
  type ExerciseResult,
  type StudentResult,
} from "./results.js";
import type { Rules } from "./term/rules.js";

interface Part {
  folder: OutFolder;
  results: ClassResults;
}

export async function mergeResults(
  courseRoot: string,
  folders: readonly string[],
  options: PublishOptions,
): Promise<Published> {
  if (folders.some((folder) => resolve(folder) === resolve(options.out))) {
    throw new UserError("--out must not be one of the folders to merge.");
  }
  const parts = folders.map(readPart).toSorted((a, b) => shardIndex(a) - shardIndex(b));
  const areShards = parts.some(({ results }) => results.shard);
  if (areShards) checkShards(parts);
  checkMoodle(parts);
  const ids = parts.flatMap(({ results }) =>
    areShards ? Object.keys(results.autograders!) : assignedIds(results),
  );
  const exercises = selectExercises(courseRoot, [...new Set(ids)]);
  const assigned = exercises.filter(({ id }) =>
    parts.some(({ results }) => assignedIds(results).includes(id)),
  );
  const { students, sources } = joinStudents(parts, exercises, areShards);

  const publisher = new Publisher(courseRoot, options, students, exercises);
  publisher.planGradebook(() => assigned);
  checkPickedFiles(students, publisher.rules);
  const out = new OutFolder(options.out, students);
  for (const { student, exercise, folder } of sources.values()) {
    const source = folder.readAnswer(student, exercise);
    if (source !== undefined) out.write(out.answer(student, exercise), source);
  }
  const journal = new Journal(options.out);
  for (const folder of folders) journal.takeOver(new Journal(folder));
  const all = (field: "ignored" | "clutter"): string[] => [
    ...new Set(parts.flatMap(({ results }) => results[field] ?? [])),
  ];
  return publisher.publish(out, {
    version: RESULTS_VERSION,
    students,
    ignored: all("ignored"),
    clutter: all("clutter"),
    assigned: assigned.map(({ id }) => id),
    autograders: areShards ? parts[0].results.autograders : undefined,
  });
}

function readPart(path: string): Part {
  const results = readResults(path);
  if (!results)
    throw new UserError(`${path} has no results.json. Give the --out of a finished run.`);
  return { folder: new OutFolder(path, results.students), results };
}

const shardIndex = ({ results }: Part): number => results.shard?.index ?? 0;

function checkShards(parts: readonly Part[]): void {
  const runOf = ({ results: { shard, autograders } }: Part): string =>
    JSON.stringify([shard?.count, shard?.download, autograders]);
  const odd = parts.find((part) => runOf(part) !== runOf(parts[0]));
  if (odd) {
    throw new UserError(
      `${parts[0].folder.path} and ${odd.folder.path} are not shards of one run: the download, ` +
        "the exercises, the autograders or the number of shards differ.",
    );
  }
  const { count } = parts[0].results.shard!;
  const given = parts.map(shardIndex);
  if (given.length !== count || given.some((index, place) => index !== place + 1)) {
    throw new UserError(`Give each of the ${count} shards once. These are ${given.join(", ")}.`);
  }
}

function checkMoodle(parts: readonly Part[]): void {
  const assignments = parts
    .filter(({ results }) => results.students.some(({ system }) => system === "moodle"))
    .map(({ results }) => assignedIds(results).join());
  if (new Set(assignments).size > 1) {
    throw new UserError(
      "Moodle gives a student a new id in each assignment, so these cannot be joined.",
    );
  }
}

function checkPickedFiles(students: readonly StudentResult[], rules: Rules): void {
  for (const { id, name, exercises } of students) {
    for (const [exercise, { adjustment }] of Object.entries(exercises)) {
      const file = rules.adjustment(id, exercise)?.file;
      if (file === undefined || file === adjustment?.file) continue;
      throw new UserError(
        `A merge cannot grade ${file} for ${name}. Run \`grade\` on the download with this --out: ` +
          "it grades only what has changed.",
      );
    }
  }
}

function absent(exercise: Exercise): ExerciseResult {
  return { ...missing(exercise), isAbsent: true };
}

type Sources = Map<string, { student: string; exercise: string; folder: OutFolder }>;

function joinStudents(
  parts: readonly Part[],
  exercises: readonly Exercise[],
  areShards: boolean,
): { students: StudentResult[]; sources: Sources } {
  const students = new Map<string, StudentResult>();
  const sources: Sources = new Map();
  // Shards were dealt their students in turn, and give them back in turn.
  const dealt = parts
    .flatMap((part) => part.results.students.map((student, place) => ({ part, student, place })))
    .toSorted((a, b) => (areShards ? a.place - b.place : 0));
  for (const { part, student } of dealt) {
    const joined = students.get(student.id) ?? {
      ...student,
      exercises: Object.fromEntries(exercises.map((each) => [each.id, absent(each)])),
      // Feedback goes back to one assignment, and a term has many.
      returnAs: areShards ? student.returnAs : undefined,
      files: [],
    };
    students.set(student.id, joined);
    joined.files!.push(...(student.files ?? []));
    for (const [exercise, result] of Object.entries(student.exercises)) {
      const isAssigned = areShards || assignedIds(part.results).includes(exercise);
      if (!isAssigned) continue;
      if (result.status === "missing" && !result.adjustment) {
        if (joined.exercises[exercise].isAbsent) joined.exercises[exercise] = result;
        continue;
      }
      const earlier = sources.get(`${exercise}/${student.id}`);
      if (earlier) {
        throw new UserError(
          `${earlier.folder.path} and ${part.folder.path} both have ${exercise} for ${student.name}. ` +
            "Grade each download with --exercise, so that each result has one source.",
        );
      }
      sources.set(`${exercise}/${student.id}`, {
        student: student.id,
        exercise,
        folder: part.folder,
      });
      joined.exercises[exercise] = result;
    }
  }
  return { students: [...students.values()], sources };
}
