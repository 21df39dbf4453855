import { join } from "node:path";
import * as fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { selectExercises } from "../../../dist/course/exercise.js";
import { Sheet } from "../../../dist/classroom/formats/sheet.js";
import type { ExerciseResult, StudentResult, System } from "../../../dist/classroom/results.js";
import { Term } from "../../../dist/classroom/run/term.js";
import { folderWith, root } from "../../support/project.js";

test("changing a cell of any sheet gives the bytes of that sheet printed with the new cell", () => {
  const cell = fc.string({ unit: fc.constantFrom("a", "王", "é", " ", '"', "1"), maxLength: 4 });
  const row = fc.array(cell, { minLength: 4, maxLength: 4 });
  const style = fc.record({
    delimiter: fc.constantFrom(",", ";", "\t"),
    newline: fc.constantFrom("\n", "\r\n"),
    quotes: fc.boolean(),
    encoding: fc.constantFrom<BufferEncoding>("utf8", "utf16le"),
    hasEnding: fc.boolean(),
  });
  fc.assert(
    fc.property(
      fc.array(row, { minLength: 1 }),
      style,
      fc.nat(),
      fc.nat(3),
      (rows, how, at, column) => {
        rows[0][0] += `${how.delimiter}x`;
        const print = (cells: string[][]) =>
          Buffer.from(
            `\uFEFF${Papa.unparse(cells, how)}${how.hasEnding ? how.newline : ""}`,
            how.encoding,
          );
        const sheet = new Sheet("", print(rows));
        expect(sheet.rows.slice(0, rows.length)).toEqual(rows);
        expect(sheet.changed([])).toEqual(print(rows));
        const change = { row: at % rows.length, column, text: "97.5" };
        const after = rows.with(change.row, rows[change.row].with(column, change.text));
        // A cell that needed its quotation marks keeps them.
        const form = (bytes: Buffer) => (how.quotes ? bytes : new Sheet("", bytes).rows);
        expect(form(sheet.changed([change]))).toEqual(form(print(after)));
      },
    ),
  );
});

const result = (score: number | null, more = {}): ExerciseResult => ({
  status: score === null ? "needs-attention" : "graded",
  score,
  max: 100,
  groups: [],
  handIn: {},
  ...more,
});

type Settings = { system?: System; column?: string; ids?: string[]; yaml?: string };

function fill(
  text: string | Buffer,
  scores: Record<string, ExerciseResult>,
  { system, column, ids = ["nim"], yaml = "" }: Settings = {},
) {
  const students: StudentResult[] = Object.entries(scores).map(([id, nim]) => {
    const keys = system && { [system]: id };
    return { id, name: system ? "" : id, keys, exercises: { nim, werewolf: result(40) } };
  });
  const out = folderWith({
    "book.csv": text,
    "course.yaml": `exercises:\n  nim:\n    weight: 3\n${yaml}`,
  });
  const [gradebook, course] = ["book.csv", "course.yaml"].map((name) => join(out, name));
  const term = new Term(root, { out, gradebook, course, column }, students, []);
  const plan = term.plan(() => selectExercises(root, ids));
  const filled = term.gradebook!.fill(term.classOf(students), plan);
  return { ...filled, text: filled.bytes.toString() };
}

test("mixed line ends are all line ends, and are kept", () => {
  const sheet = new Sheet("", Buffer.from('a,b\nc,"d\r\ne"\r\nf,g\r\nh,i\rj,k'));
  expect(sheet.rows.join(" ")).toBe("a,b c,d\r\ne f,g h,i j,k");
  const changes = sheet.rows.map((_, row) => ({ row, column: 0, text: "0" }));
  expect(String(sheet.changed(changes))).toBe('0,b\n0,"d\r\ne"\r\n0,g\r\n0,i\r0,k');
});

test("a cell full of semicolons does not make them the separator", () => {
  const sheet = new Sheet("", Buffer.from(`id,text,grade\n1,"${"f(); ".repeat(30)}",\n`));
  expect(sheet.rows[0]).toEqual(["id", "text", "grade"]);
});

describe("Canvas", () => {
  const sheet = (...cells: string[]) =>
    [
      "Student,ID,SIS User ID,SIS Login ID,Section,HW 1 (5),HW 10: Nim (6),Final Score (Fall)",
      ",,,,,,Manual Posting,",
      "    Points Possible,,,,,10.00,20.00,(read only)",
      ...cells.map((cell, i) => `"S, ${i}",${i + 1},${9 - i},login${i},A,7.00,${cell},"1"`),
      "",
    ].join("\r\n");

  test("scales to the column's points, and leaves what it must", () => {
    const missing = result(0, { status: "missing" });
    const scores = {
      1: result(85),
      2: result(100),
      3: result(null),
      4: missing,
      5: missing,
      6: result(50),
      77: result(1),
    };
    const filled = fill(sheet("", "EX", "3", "12", "", "4.00", ""), scores, { system: "canvas" });
    expect(filled.text).toBe(sheet("17", "EX", "3", "12", "0", "10", ""));
    expect(filled).toMatchObject({ rowsWithoutWork: ["S, 6 (7)"], workWithoutRow: [" (77)"] });
    expect(filled.remarks).toHaveLength(4);
  });

  test("a grade that is no number is kept or listed like any other", () => {
    const filled = fill(
      sheet("A", "B+"),
      { 1: result(0, { status: "missing" }), 2: result(50) },
      { system: "canvas" },
    );
    expect(filled.text).toBe(sheet("A", "10"));
    expect(filled.remarks.join()).toMatch(/left as A, .*B\+ is replaced by 10/);
  });

  test("folders match on whichever column holds their names", () => {
    expect(fill(sheet("", ""), { LOGIN1: result(50) }).text).toBe(sheet("", "10"));
    expect(fill(sheet("", ""), { "S, 0": result(50) }).text).toBe(sheet("10", ""));
  });

  test("a folder whose name is two students' id goes by the other folders, or to neither", () => {
    const empty = Array<string>(8).fill("");
    const { text } = fill(sheet(...empty), { 1: result(50), 3: result(100) });
    expect(text).toBe(sheet(...empty.with(0, "10").with(2, "20")));
    const unsure = fill(sheet(...empty), { login0: result(50), 3: result(100) });
    expect([unsure.text, unsure.workWithoutRow]).toEqual([
      sheet(...empty.with(0, "10")),
      ["3 (3-2)"],
    ]);
  });

  test.each([
    ["no row of points", sheet("").replace(/ +Points Possible.*\r\n/, "")],
    ["a blank there", sheet("").replace("20.00", "")],
  ])("with %s, the points are asked for", (_, text) => {
    expect(() => fill(text, { 1: result(100) })).toThrow(/how many points "HW 10: Nim \(6\)"/);
    expect(fill(text, { 1: result(100) }, { yaml: "    points: 10" }).text).toContain("7.00,10,");
  });

  test("points that the course file and the sheet disagree on are refused", () => {
    expect(() => fill(sheet(""), { 1: result(1) }, { yaml: "    points: 10" })).toThrow(
      /out of 20, and .* says 10/,
    );
  });

  test("points in the thousands are read, or refused if they could be a fraction", () => {
    const worth = (points: string) =>
      fill(sheet("").replace("20.00", `"${points}"`), { 1: result(90.55) }).text;
    expect([worth("1,000.00"), worth("1.000,00")]).toEqual([
      expect.stringContaining(",905.5,"),
      expect.stringContaining(',"905,5",'),
    ]);
    expect(() => worth("1,000")).toThrow(/may be thousands or not/);
  });

  test("a column is never guessed", () => {
    const one = { 1: result(50) };
    expect(() => fill(sheet(""), one, { ids: ["werewolf"] })).toThrow(/No column[^]*HW 1 \(5\)/);
    expect(() => fill(sheet(""), one, { column: "HW" })).toThrow(/Several columns/);
    expect(fill(sheet(""), one, { column: "hw1" }).text).toContain(",A,5,,");
  });

  test("another system's download matches nothing, whatever its numbers", () => {
    expect(() => fill(sheet(""), { 1: result(50) }, { system: "moodle" })).toThrow(/No row/);
  });
});

describe("Moodle", () => {
  test("a German worksheet, with its semicolons and decimal commas", () => {
    const sheet = (a: string, b: string) =>
      "ID;Vollständiger Name;ID-Nummer;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert\n" +
      `Teilnehmer/in11;A B;500;abgegeben;${a};10,00;Ja;-\nTeilnehmer/in12;C D;501;abgegeben;${b};10,00;Ja;-\n`;
    const filled = fill(sheet("", ""), { 11: result(55), 12: result(110) }, { system: "moodle" });
    expect(filled.text).toBe(sheet("5,5", "10"));
    expect(filled.remarks).toEqual([expect.stringContaining("11 is cut to 10")]);
  });

  test("several exercises give their weighted total, and a comment stays text", () => {
    const head = "Identifier,Grade,Maximum Grade,Last modified (grade),Feedback comments\n";
    const scores = { 7: result(80, { adjustment: { comment: "=1 <b>" } }) };
    const { text } = fill(`${head}Participant 7,,100,-,\n`, scores, {
      system: "moodle",
      ids: ["nim", "werewolf"],
    });
    expect(text).toBe(`${head}Participant 7,70,100,-,<p>=1 &lt;b></p>\n`);
  });
});

test.each([
  ["an old encoding", Buffer.from("Student,ID,Nim (1)\nJosé,1,", "latin1"), /CSV UTF-8/],
  ["a sheet of some other kind", "name,mark\nA,1", /not a sheet with a grade column/],
  ["an open quotation", 'Student,ID,Nim (1)\n"A,1,\nB,2,', /row 2: A quotation mark/],
])("%s is refused, with the cause", (_, text, message) => {
  expect(() => fill(text, { 1: result(1) })).toThrow(message);
});
