// Writes a class as each system hands it to an instructor, with that system's gradebook.
import Papa from "papaparse";
import type { Student } from "./messy-class.js";

type Entry = [path: string, content: string | Buffer];

export interface Format {
  idOf(student: Student): string;
  entries(student: Student): Entry[];
  /** `grades` are those for Nim. Without any, it is the sheet as it is exported. */
  gradebook(students: readonly Student[], grades?: ReadonlyMap<number, number>): Buffer;
}

const eachFile = (
  student: Student,
  entry: (file: string, attempt: number, place: number) => string,
): Entry[] =>
  student.attempts.flatMap((files, attempt) =>
    Object.entries(files).map(([file, content], place): Entry => [
      entry(file, attempt, place),
      content,
    ]),
  );

export const canvas: Format = {
  idOf: ({ number }) => String(number),
  entries: (student) =>
    eachFile(student, (file, attempt, place) => {
      const { name, number, isLate } = student;
      const start = [name.toLowerCase().replaceAll(" ", ""), ...(isLate ? ["LATE"] : []), number];
      const renamed = attempt > 0 ? file.replace(".", `-${attempt}.`) : file;
      return [...start, `${number}${attempt}${place}`, renamed].join("_");
    }),
  gradebook: (students, grades) =>
    Buffer.from(
      Papa.unparse(
        [
          [
            "Student",
            "ID",
            "SIS User ID",
            "SIS Login ID",
            "Section",
            "Quiz 1 (11)",
            "HW 6: Nim (12)",
            "Current Score",
          ],
          ["    Points Possible", "", "", "", "", "5.00", "100.00", "(read only)"],
          ...students.map(({ name, number }) => [
            name.replace(" ", ", "),
            number,
            `00${number}`,
            `s${number}`,
            "A",
            "4.50",
            grades?.get(number) ?? "",
            "90.00",
          ]),
        ],
        { newline: "\n" },
      ),
    ),
};

export const moodle: Format = {
  idOf: ({ number }) => String(number),
  // Moodle keeps only the last attempt, and has three ways to name it.
  entries: (student) =>
    eachFile({ ...student, attempts: student.attempts.slice(-1) }, (file) => {
      const joint = ["/", "_/", "_"][student.number % 3];
      return `${student.name}_${student.number}_assignsubmission_file${joint}${file}`;
    }),
  gradebook: (students, grades) =>
    Buffer.from(
      `\uFEFF${Papa.unparse([
        [
          "Identifier",
          "Full name",
          "Status",
          "Grade",
          "Maximum Grade",
          "Grade can be changed",
          "Last modified (submission)",
          "Last modified (grade)",
          "Feedback comments",
        ],
        ...students.map(({ name, number, isLate }) => {
          const time = isLate ? "Tuesday, 2 March 2027, 9:00 AM" : "Monday, 1 March 2027, 11:59 PM";
          return [
            `Participant ${number}`,
            name,
            "Submitted",
            grades?.get(number) ?? "",
            "100.00",
            "Yes",
            time,
            "-",
            "",
          ];
        }),
      ])}\r\n`,
    ),
};

export const blackboard: Format = {
  idOf: ({ number }) => `user_${number}`,
  entries(student) {
    const id = blackboard.idOf(student);
    const stem = (attempt: number): string =>
      `HW_6 Nim_${id}_attempt_2027-03-0${student.isLate ? 2 : 1}-09-0${attempt}-00`;
    const receipt = `Name: ${student.name} (${id})\nAssignment: HW_6 Nim\n`;
    return [
      ...student.attempts.map((_, attempt): Entry => [`${stem(attempt)}.txt`, receipt]),
      ...eachFile(student, (file, attempt) => `${stem(attempt)}_${file}`),
    ];
  },
  gradebook(students, grades) {
    const rows = [
      [
        "Last Name",
        "First Name",
        "Username",
        "Total [Total Pts: up to 105 Score] |7",
        "Nim [Total Pts: 100 Score] |9",
      ],
      ...students.map((each) => [
        ...each.name.split(" ").toReversed(),
        blackboard.idOf(each),
        "4.50",
        grades?.get(each.number) ?? "Needs Grading",
      ]),
    ];
    return Buffer.from(`\uFEFF${Papa.unparse(rows, { delimiter: "\t", quotes: true })}`, "utf16le");
  },
};
