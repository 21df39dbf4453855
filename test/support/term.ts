// A term's files as Moodle 4.3 writes them, and quick runs of `grade` and `merge` on them.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Papa from "papaparse";
import { gradeDownload } from "../../dist/classroom/run/grade-download.js";
import { mergeResults } from "../../dist/classroom/run/merge.js";
import { writeWhole } from "../../dist/course/disk/write-file.js";
import { folderWith, root, workingCopy, writeFiles } from "./project.js";

export const read = (...path: string[]) => readFileSync(join(...path), "utf8");

/** Answers by exercise and score. */
export const ANSWERS: Record<string, Record<number, string>> = {
  nim: {
    100: read(root, "solutions/nim/nim.ts"),
    45: read(root, "solutions/nim/wrong/loser-hurries.ts"),
    25: read(root, "solutions/nim/wrong/misere-swapped.ts"),
    0: "export const analyse = () => 0;",
  },
  werewolf: {
    100: read(root, "solutions/werewolf/werewolf.ts"),
    0: "export const solve = () => '';",
  },
};

export const HEADINGS = "student,exercise,score,add,comment,submitted,file\n";
const PENALTY = "latePenalty: { percentPerDay: 10, atMost: 50 }\n";
export const COURSE = `exercises:\n  nim: { due: 2026-12-01 23:59 }\n${PENALTY}`;

export const december = (day: number, time = "9:00 AM") => {
  const weekday = new Date(Date.UTC(2026, 11, day)).toLocaleString("en", {
    weekday: "long",
    timeZone: "UTC",
  });
  return `${weekday}, ${day} December 2026, ${time}`;
};

/** A row of a worksheet; `more` replaces or adds cells, by heading. */
export function row(id: number, name: string, more: Record<string, string | undefined> = {}) {
  const cells = {
    Identifier: `Participant ${id}`,
    "Full name": name,
    "Email address": `s${id % 100}@example.com`,
    Status: "Submitted for grading",
    "Allow submissions from": undefined,
    "Due date": undefined,
    "Cut-off date": undefined,
    Group: undefined,
    Grade: "",
    "Maximum Grade": "100.00",
    Scale: undefined,
    "Grade can be changed": "Yes",
    "Last modified (submission)": december(1),
    "Online text": "",
    "Last modified (grade)": "-",
    "Feedback comments": "",
    ...more,
  };
  return Object.fromEntries(Object.entries(cells).filter(([, cell]) => cell !== undefined));
}

export const NOTHING = { Status: "No submission", "Last modified (submission)": "-" };

export const sheetOf = (rows: object[]) => `\uFEFF${Papa.unparse(rows, { newline: "\n" })}\n`;

export function columnOf(path: string, heading: string) {
  const { data } = Papa.parse<Record<string, string>>(read(path), {
    header: true,
    skipEmptyLines: true,
  });
  return data.map((each) => each[heading]);
}

/** `prefix` is a name and a number, such as "Student 1_17". */
export function handedIn(prefix: string, score: number, exercise = "nim") {
  return {
    [`${prefix}_assignsubmission_onlinetext/onlinetext.html`]: "<html><body></body></html>",
    [`${prefix}_assignsubmission_file/${exercise}.ts`]: ANSWERS[exercise][score],
  };
}

const quiet = { reading() {}, start() {}, increment() {} };
/** Test files share it. A verdict in it counts only for the same answer, autograder and harness. */
const JOURNAL = join(root, ".backtrack/tests/term-journal.jsonl");
let ready: Promise<{ course: string; journal: string }> | undefined;

/** Each answer is graded once, for real. Later runs find its verdict in their journal. */
async function prepare() {
  const course = workingCopy(["exercises", "solutions"]);
  const answers = Object.entries(ANSWERS).flatMap(([id, byScore]) =>
    Object.entries(byScore).map(([score, source]) => [`${score}/${id}.ts`, source]),
  );
  const out = folderWith({ "journal.jsonl": existsSync(JOURNAL) ? read(JOURNAL) : "" });
  const options = { out, exercise: Object.keys(ANSWERS) };
  await gradeDownload(course, folderWith(Object.fromEntries(answers)), options, quiet);
  const verdicts = read(out, "journal.jsonl").split("\n").slice(-answers.length);
  writeWhole(JOURNAL, verdicts.join("\n"));
  return { course, journal: read(out, "journal.jsonl") };
}

/** A journal that has the verdict of each of the `ANSWERS`. */
export const fullJournal = async () => (await (ready ??= prepare())).journal;

export class TermFolder {
  readonly path = folderWith({ "course.yaml": COURSE });

  at(...path: string[]) {
    return join(this.path, ...path);
  }

  write(files: Record<string, string>) {
    writeFiles(this.path, files);
  }

  adjust(out: string, rows: string) {
    if (!existsSync(this.at(out, "adjustments.csv")))
      this.write({ [`${out}/adjustments.csv`]: HEADINGS });
    appendFileSync(this.at(out, "adjustments.csv"), `${rows}\n`);
  }

  async grade(out: string, files: Record<string, string>, sheet?: string, more = {}) {
    const { course, journal } = await (ready ??= prepare());
    this.write({ [`${out}/journal.jsonl`]: journal });
    const options = { ...this.options(out, sheet), exercise: [out.split(" ")[0]], ...more };
    return gradeDownload(course, folderWith(files), options, quiet);
  }

  async merge(out: string, parts: string[], sheet?: string) {
    const { course } = await (ready ??= prepare());
    return mergeResults(
      course,
      parts.map((part) => this.at(part)),
      this.options(out, sheet),
    );
  }

  /** A column of the filled gradebook. */
  entered(out: string, heading = "Grade") {
    return columnOf(this.at(out, "upload/sheet.csv"), heading);
  }

  /** A column of grades.csv. */
  scores(out: string, heading: string) {
    return columnOf(this.at(out, "grades.csv"), heading);
  }

  private options(out: string, sheet?: string) {
    if (sheet) this.write({ "sheet.csv": sheet });
    return {
      out: this.at(out),
      course: this.at("course.yaml"),
      gradebook: sheet && this.at("sheet.csv"),
    };
  }
}
