// Matches a class's work to the rows of its gradebook, so that each student is there once.
import { ungraded } from "../../judge/results/verdict.js";
import {
  absent,
  hasWork,
  mapResults,
  type ExerciseResult,
  type StudentResult,
} from "../results.js";
import { Index } from "../roster/directory.js";
import { joinStudents } from "../roster/join.js";
import type { Row } from "./table.js";
import { asInFileName } from "./worksheet.js";

/** A student for each row, in the same order, and then those whose work has no row. */
export function enrol(rows: readonly Row[], students: readonly StudentResult[]): StudentResult[] {
  const nothing = ({ max }: ExerciseResult): ExerciseResult => absent(max);
  const listed = rows.map(({ id, name, keys, aliases }) => {
    return { id, name, keys, aliases, exercises: mapResults(students[0], nothing) };
  });
  const teams = new Index<Row>();
  for (const row of rows) teams.add(asInFileName(row.team ?? ""), row);
  const members = students.flatMap((student) => membersOf(student, teams));
  const reason = "The download has two submissions for this student. Remove one, or enter a score.";
  const joined = joinStudents(listed, members, {
    areRows: true,
    hasNoNamesake: () => true,
    onClash: ({ exercises }, id) => {
      return { ...ungraded("needs-attention", exercises[id].max, reason), handIn: {} };
    },
  });
  // With blind marking, "Participant 7" is all the name there is.
  return joined.map((student, i) =>
    rows[i]?.name === "" ? { ...student, name: rows[i].aliases?.[0] ?? student.id } : student,
  );
}

/** For a team, the download has the group's name and id in place of a student's. */
function membersOf(student: StudentResult, teams: Index<Row>): StudentResult[] {
  const rows = teams.get(asInFileName(student.name));
  const isMember = Object.values(student.exercises).some(({ team }) => team);
  if (isMember || new Set(rows.map(({ team }) => team)).size !== 1) return [student];
  const team = { name: rows[0].team!, id: student.id };
  const exercises = mapResults(student, (result) => ({ ...result, team }));
  return rows.map(({ id, name, keys }, i) => {
    return { ...student, id, name, keys, exercises, files: i === 0 ? student.files : [] };
  });
}

/** The students with what a worksheet says of their work for `assigned`, its one assignment. */
export function informed(
  students: readonly StudentResult[],
  rows: readonly Row[],
  assigned: readonly string[],
): StudentResult[] {
  const isFromMoodle = ({ handIn }: ExerciseResult): boolean => handIn?.system === "moodle";
  const isDownload = students.some(({ exercises }) => Object.values(exercises).some(isFromMoodle));
  return students.map((student, i) => {
    const { submitted, facts, status, team } = rows[i] ?? {};
    if (!facts) return student;
    const exercises = mapResults(student, (result, id) => {
      if (hasWork(result)) {
        // A folder that was added to the download did not come in through Moodle.
        if (isDownload && !isFromMoodle(result))
          return { ...result, handIn: { ...result.handIn, due: facts.due } };
        return { ...result, submitted, handIn: { ...result.handIn, ...facts } };
      }
      if (result.handIn || !assigned.includes(id)) return result;
      const isUnseen = submitted && result.score === 0;
      return {
        ...(isUnseen ? unseen(result.max, status) : result),
        ...(team && { team: { name: team } }),
      };
    });
    return { ...student, exercises };
  });
}

function unseen(max: number, status = ""): ExerciseResult {
  const reason =
    `The download has nothing from this student, but the worksheet has a time, and says "${status}". ` +
    "Download the work again, or enter a score.";
  return ungraded("needs-attention", max, reason);
}
