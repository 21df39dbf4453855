// Joins two lists of students into one: a gradebook's and a download's, or two homeworks'.
import { ungraded } from "../../judge/results/verdict.js";
import {
  hasWork,
  mapResults,
  nameAndId,
  type ExerciseResult,
  type StudentResult,
} from "../results.js";
import { identify } from "./identity.js";

interface Joining {
  /** Whether the known students are the rows of a gradebook. */
  areRows: boolean;
  /** Whether nobody outside the known students can have this name. */
  hasNoNamesake(name: string): boolean;
  /** The result for a student whose work for one exercise is in both lists. */
  onClash(student: StudentResult, exercise: string): ExerciseResult;
}

/** Both lists have the same exercises. The known students keep their places; the rest follow. */
export function joinStudents(
  known: readonly StudentResult[],
  newcomers: readonly StudentResult[],
  how: Joining,
): StudentResult[] {
  const matches = identify(known, newcomers, how.hasNoNamesake);
  const joined = new Map(known.map((student) => [student, student]));
  const strangers: StudentResult[] = [];
  for (const [i, { candidates, isSure }] of matches.entries()) {
    let newcomer = newcomers[i];
    for (const other of candidates) {
      const student = joined.get(other)!;
      joined.set(other, isSure ? combined(student, newcomer, how) : wary(student, newcomer));
      if (!isSure) newcomer = wary(newcomer, student);
    }
    if (!isSure) strangers.push(newcomer);
  }
  return withDistinctIds([...joined.values(), ...strangers]);
}

function combined(
  student: StudentResult,
  newcomer: StudentResult,
  { areRows, onClash }: Joining,
): StudentResult {
  const weight = (result: ExerciseResult): number =>
    [result.team, result.handIn, result.score === null, hasWork(result)].findLastIndex(Boolean);
  const exercises = mapResults(student, (result, id) => {
    const other = newcomer.exercises[id];
    if (hasWork(result) && hasWork(other)) return onClash(student, id);
    const marked = result.marked ?? other.marked;
    return { ...(weight(other) > weight(result) ? other : result), marked };
  });
  // Work keeps the id that it has in the download, with or without a gradebook.
  const isRow = areRows && student.files === undefined;
  const { id } = isRow ? newcomer : student;
  const ids = [student, newcomer].flatMap((each) => [each.id, ...(each.aliases ?? [])]);
  const aliases = [...new Set(ids)].filter((each) => each !== id);
  return {
    id,
    name: student.name || newcomer.name,
    keys: (student.keys ?? newcomer.keys) && { ...newcomer.keys, ...student.keys },
    aliases: aliases.length > 0 ? aliases : undefined,
    exercises,
    returnAs: student.returnAs ?? newcomer.returnAs,
    files: [...(student.files ?? []), ...(newcomer.files ?? [])],
  };
}

/** Where `other` has work and may be the same person, having none is no certain 0. */
function wary(student: StudentResult, other: StudentResult): StudentResult {
  const reason = `Names and ids do not tell whether the work of ${nameAndId(other)} is this student's.`;
  const exercises = mapResults(student, (result, id) => {
    if (result.handIn || !hasWork(other.exercises[id])) return result;
    const reasons = result.score === null ? `${result.reason} ${reason}` : reason;
    return ungraded("needs-attention", result.max, reasons);
  });
  return { ...student, exercises };
}

function withDistinctIds(students: readonly StudentResult[]): StudentResult[] {
  const taken = new Set<string>();
  return students.map((student) => {
    let { id } = student;
    for (let count = 2; taken.has(id); count++) id = `${student.id}-${count}`;
    taken.add(id);
    const aliases = [...(student.aliases ?? []), student.id];
    return id === student.id ? student : { ...student, id, aliases };
  });
}
