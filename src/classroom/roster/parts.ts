// The students of several runs, as one class.
import { UserError } from "../../course/user-error.js";
import type { Exercise } from "../../course/exercise.js";
import { maxScore } from "../../course/rules.js";
import {
  absent,
  assignedIds,
  type ClassResults,
  type Person,
  type StudentResult,
} from "../results.js";
import { Directory } from "./directory.js";
import { joinStudents } from "./join.js";

export interface Part {
  folder: string;
  results: ClassResults;
}

/** Whether one worksheet can speak for all of the parts. */
export function isOneAssignment(parts: readonly Part[]): boolean {
  return haveSameExercises(parts) && renumberedParts(parts).length === 0;
}

function haveSameExercises(parts: readonly Part[]): boolean {
  return new Set(parts.map(({ results }) => assignedIds(results).join())).size < 2;
}

export function joinShards(shards: readonly Part[]): StudentResult[] {
  const runOf = ({ results: { shard, autograders } }: Part): string =>
    JSON.stringify([shard?.count, shard?.download, autograders]);
  const odd = shards.find((part) => runOf(part) !== runOf(shards[0]));
  if (odd) {
    throw new UserError(
      `${shards[0].folder} and ${odd.folder} are not shards of one run: the download, ` +
        "the exercises, the autograders or the number of shards differ.",
    );
  }
  const { count } = shards[0].results.shard!;
  const given = shards.map(({ results }) => results.shard!.index).toSorted((a, b) => a - b);
  if (given.length !== count || given.some((index, place) => index !== place + 1)) {
    throw new UserError(`Give each of the ${count} shards once. These are ${given.join(", ")}.`);
  }
  // Shards were dealt their students in turn, and give them back in turn.
  return shards
    .flatMap(({ results: { students, shard } }) =>
      students.map((student, turn) => ({ student, place: turn * count + shard!.index })),
    )
    .toSorted((a, b) => a.place - b.place)
    .map(({ student }) => student);
}

/** `gradebook` has the rows of the merge's own, if it has one. */
export function joinHomeworks(
  parts: readonly Part[],
  exercises: readonly Exercise[],
  gradebook: readonly Person[],
): StudentResult[] {
  const listed = new Directory(gradebook);
  const renumbered = renumberedParts(parts);
  // A whole class comes first, so that the others are matched against every namesake.
  const ordered = parts.toSorted(
    (a, b) => Number(!a.results.isWholeClass) - Number(!b.results.isWholeClass),
  );
  let students: StudentResult[] = [];
  for (const part of ordered) {
    const own = studentsOf(part, exercises).map((each) =>
      renumbered.includes(part) ? withLastingId(each) : each,
    );
    const joined = joinStudents(students, own, {
      areRows: false,
      hasNoNamesake: (name) =>
        gradebook.length > 0
          ? listed.withName(name).length === 1
          : Boolean(ordered[0].results.isWholeClass),
      onClash({ name }, exercise): never {
        const other = ordered.find(({ results }) => assignedIds(results).includes(exercise))!;
        throw new UserError(
          `${other.folder} and ${part.folder} both have ${exercise} for ${name}. ` +
            "Grade each download with --exercise, so that each result has one source.",
        );
      },
    });
    const isApart = students.length > 0 && joined.length === students.length + own.length;
    if (isApart && renumbered.includes(part) && !haveSameExercises(renumbered)) {
      throw new UserError(
        `No student of ${part.folder} is found in ${ordered[0].folder}. If an assignment is marked ` +
          "blind, reveal its identities, and grade it again with a fresh worksheet.",
      );
    }
    students = joined;
  }
  return students;
}

function studentsOf({ results }: Part, exercises: readonly Exercise[]): StudentResult[] {
  const assigned = assignedIds(results);
  return results.students.map((student) => {
    const own = exercises.map((each) => [
      each.id,
      assigned.includes(each.id) ? student.exercises[each.id] : absent(maxScore(each)),
    ]);
    // Feedback goes back to one assignment, and a term has many.
    return { ...student, exercises: Object.fromEntries(own), returnAs: undefined };
  });
}

/** Moodle gives a student a new id in each assignment. These parts' ids cannot be compared. */
function renumberedParts(parts: readonly Part[]): Part[] {
  const idsIn = ({ results }: Part): string[] =>
    results.students.flatMap(({ keys }) => keys?.moodle ?? []);
  const fromMoodle = parts.filter((part) => idsIn(part).length > 0);
  const bare = fromMoodle.find(({ results }) => !results.isWholeClass);
  // Two downloads of one assignment share ids, as their worksheets show.
  const ids = fromMoodle.flatMap(idsIn);
  const mayBeOne = bare !== undefined || new Set(ids).size < ids.length;
  if (fromMoodle.length < 2 || (haveSameExercises(fromMoodle) && mayBeOne)) return [];
  if (!bare) return fromMoodle;
  throw new UserError(
    `Moodle gives a student a new id in each assignment, and ${bare.folder} has nothing else to ` +
      "know them by. Grade it again with its grading worksheet as --gradebook.",
  );
}

function withLastingId(student: StudentResult): StudentResult {
  const { moodle: _, ...keys } = student.keys ?? {};
  const id = keys.email ?? keys["id number"] ?? student.id;
  return { ...student, id, keys, aliases: [student.id, ...(student.aliases ?? [])] };
}
