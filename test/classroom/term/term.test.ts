// A term's life: regrades, adjustments, late work, and the join of several homeworks.
import { appendFileSync, existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import type { ClassResults, ExerciseResult } from "../../../dist/classroom/results.js";
import { readAdjustments } from "../../../dist/classroom/term/adjustments.js";
import { readCourse } from "../../../dist/classroom/term/course-file.js";
import { Rules } from "../../../dist/classroom/term/rules.js";
import { settle } from "../../../dist/classroom/term/settle.js";
import { notebookOf } from "../../support/messy-class.js";
import { backtrack, folderWith, root, workingCopy, writeFiles } from "../../support/project.js";

const read = (...path: string[]) => readFileSync(join(...path), "utf8");
const HEADINGS = "student,exercise,score,add,comment,submitted,file\n";
const eighty: ExerciseResult = { status: "graded", score: 80, max: 100, groups: [], handIn: {} };
const people = [
  { id: "007", name: "Same Name", keys: { email: "seven@example.com" } },
  { id: "8", name: "Same Name" },
  { id: "9", name: "Other, Name" },
].map((person) => ({ ...person, exercises: { nim: eighty } }));

function rulesOf(course: string, adjustments = "", top = HEADINGS) {
  const folder = folderWith({ "course.yaml": course, "adjustments.csv": top + adjustments });
  const rows = readAdjustments(join(folder, "adjustments.csv"), ["nim"]);
  return new Rules(readCourse(undefined, folder, ["nim"]), rows, people, "download");
}

describe("the final score", () => {
  const course = `exercises:\n  nim: { due: 2027-03-01 23:59 }\nlatePenalty: { percentPerDay: 10%, atMost: 25 }\n`;
  const extended = `${course}extensions:\n  - { student: 007, exercise: nim, due: 2027-03-03 }`;
  const at = (time: string) => ({ submitted: `2027-03-${time}` });
  const marked = { handIn: { system: "canvas", isLate: true } } as const;
  const undecided = { status: "needs-attention", score: null } as const;

  test.each<[string, string, string, Partial<ExerciseResult>, number | null, object?]>([
    ["in the last minute", course, "", at("01T23:59:59"), 80],
    ["a second later", course, "", at("02T00:00:00"), 72, { days: 1, percent: 10 }],
    ["a week late", course, "", at("08T12:00:00"), 60, { days: 7, percent: 25 }],
    [
      "late with no penalty",
      "exercises: { nim: { due: 2027-03-01 } }",
      "",
      at("02T09:00:00"),
      80,
      { days: 1, percent: 0 },
    ],
    ["within an extension", extended, "", at("03T23:00:00"), 80],
    ["past an extension", extended, "", at("04T01:00:00"), 72, { days: 1, percent: 10 }],
    [
      "within the longer of two extensions",
      `${extended}\n  - { student: Seven@example.com, exercise: nim, due: 2027-03-02 }`,
      "",
      at("03T23:00:00"),
      80,
    ],
    ["marked late by Canvas", course, "", marked, null, { percent: 0 }],
    ["marked late, with an extension", extended, "", marked, null, { percent: 0 }],
    ["marked late, with no penalty", "", "", marked, 80, { percent: 0 }],
    ["marked late, with nothing to lose", course, "", { ...marked, score: 0 }, 0, { percent: 0 }],
    ["marked late, and on time by hand", course, "007,nim,,,,2027-03-01 08:00", marked, 80],
    ["from Moodle, with no worksheet", course, "", { handIn: { system: "moodle" } }, null],
    ["a draft", "", "", { handIn: { isDraft: true } }, null],
    ["a draft that is accepted", "", "007,nim,,,,2027-03-01", { handIn: { isDraft: true } }, 80],
    [
      "with the time entered",
      course,
      "007,nim,,,,2027-03-03 08:00",
      marked,
      64,
      { days: 2, percent: 20 },
    ],
    ["set by hand", course, "007,nim,90", at("02T09:00:00"), 90, { days: 1, percent: 10 }],
    ["two additions", "", '007,nim,,5\n007,NIM,,"-1,5"', {}, 83.5],
    ["never below 0", "", "007,nim,,-100", {}, 0],
    ["undecided, whatever is added", "", "007,nim,,5", undecided, null],
    ["decided by hand", "", "007,nim,0", undecided, 0],
  ])("%s", (_, yaml, adjustments, tested, score, late) => {
    const rules = rulesOf(yaml, adjustments);
    const nim = { ...eighty, ...tested };
    const once = settle({ ...people[0], exercises: { nim } }, rules);
    const status = score === null ? "needs-attention" : "graded";
    expect([once.exercises.nim, once.total]).toEqual([
      expect.objectContaining({ status, score, late }),
      score,
    ]);
    expect(settle(once, rules)).toEqual(once);
    // As in a merge that has no course file.
    expect(settle(once, rulesOf("", adjustments))).toEqual(once);
  });

  test("a name serves where it is one student's", () => {
    expect(rulesOf("", "other name,nim,1").adjustment("9", "nim")).toEqual({ score: 1 });
  });

  test("a row above the headings counts, and a title does not", () => {
    const rules = rulesOf("", `${HEADINGS}9,nim,,2`, `Homework 6\n8,nim,70\n${HEADINGS}`);
    expect(["8", "9"].map((id) => rules.adjustment(id, "nim"))).toEqual([
      { score: 70 },
      { add: 2 },
    ]);
  });

  test.each([
    [
      "",
      "Same Name,nim,1",
      /row 2: "Same Name" may be Same Name \(007, seven@example.com\) or Same Name \(8\)/,
    ],
    ["", "8,nim,+5", /row 2: The score must be a number with no sign/],
    ["", "8,nim,800", /score is out of 100/],
    ["", "8,nym,5", /exercise must be one of nim/],
    ["", "8,nim,1\n8,nim,2", /row 3: .*row 2 gives this work another score/],
    ["", "nobody,nim,2", /row 2: "nobody" is not in the download/],
    ["extensions: [{ student: a@example.com, exercise: nim, due: 2027-03-04 }]", "", /--gradebook/],
    ["", "8,nim,,,,03/04/2027", /submitted must be like/],
    ["exercises: { nim: { due: 03/04/27 } }", "", /year first[^]*exercises.nim.due/],
    ["exercises: { nim: { wieght: 2 } }", "", /has a weight[^]*wieght/],
    ["exercises: [", "", /course.yaml: .*line 1/],
  ])("%j with %j is refused", (yaml, adjustments, message) => {
    expect(() => rulesOf(yaml, adjustments)).toThrow(message);
  });
});

test("a rerun grades only what changed, and what was entered by hand survives", async () => {
  const cwd = workingCopy(["exercises", "solutions"]);
  const right = read(root, "solutions/nim/nim.ts");
  const answers = { "a/nim.ts": right, "b/nim.ts": "", "c/x.ts": right, "c/y.ts": `${right};` };
  writeFiles(join(cwd, "class"), answers);
  const grade = async () => {
    const { stderr } = await backtrack(["grade", "class", "--out", "out", "--exercise", "nim"], {
      cwd,
    });
    const { students }: ClassResults = JSON.parse(read(cwd, "out/results.json"));
    const journalled = read(cwd, "out/journal.jsonl").split("\n").length - 1;
    return { stderr, journalled, scores: students.map(({ exercises }) => exercises.nim.score) };
  };
  expect(await grade()).toMatchObject({ journalled: 2, scores: [100, 0, null] });

  appendFileSync(join(cwd, "out/adjustments.csv"), 'a,nim,,-5,"Neat, <b>"\nc,nim,,,,,y.ts\n');
  const entered = read(cwd, "out/adjustments.csv");
  writeFiles(cwd, { "class/b/nim.ts": right, "solutions/nim/explanation.md": "" });
  expect(await grade()).toMatchObject({ journalled: 3, scores: [95, 100, 100] });

  appendFileSync(join(cwd, "out/journal.jsonl"), '\n{"key":"cut sh');
  writeFiles(cwd, { "solutions/seed.txt": "another term" });
  rmSync(join(cwd, "class/b"), { recursive: true });
  const { stderr, ...regraded } = await grade();
  expect(regraded).toEqual({ journalled: 6, scores: [95, 100] });
  const [, archive] = /results are now in (.*)\./.exec(stderr)!;
  expect(read(cwd, archive, "feedback/b.html")).toContain("nim: 100/100");
  expect(read(cwd, "out/adjustments.csv")).toBe(entered);
  expect(read(cwd, "out/feedback/a.html")).toMatch(/took off 5 points[^]*Neat, &lt;b>/);
  expect(existsSync(join(cwd, "out/feedback/b.html"))).toBe(false);

  // A broken autograder is the instructor's to mend, and leaves nothing in the journal.
  appendFileSync(join(cwd, "solutions/nim/cases.ts"), 'throw new Error("A slip.");');
  expect(await grade()).toMatchObject({
    journalled: 6,
    scores: [null, null],
    stderr: expect.stringContaining("A slip."),
  });
});

describe("merging a term", () => {
  /** As the first release wrote it. */
  const stored = (id: string, scores: Record<string, number>) =>
    JSON.stringify({
      version: 1,
      students: Object.entries(scores).map(([name, score]) => {
        const groups = [{ name: "all", score, max: 100, verdict: "wrong-answer" }];
        return {
          id: name,
          name,
          exercises: { [id]: { status: "graded", score, max: 100, groups } },
        };
      }),
      ignored: [],
    });
  const cwd = folderWith({
    "6/results.json": stored("nim", { a: 50, b: 70 }),
    "8/results.json": stored("werewolf", { b: 10, c: 20 }),
    "later/results.json": '{ "version": 2 }',
    "book.csv": "Student,ID,Nim (1),Werewolf (2)\nPoints Possible,,100,100\nA,a,,\nC,c,,\n",
    "course.yaml": "exercises:\n  nim:\n  werewolf:\n    weight: 2\n",
  });
  const merge = (...args: string[]) => backtrack(["merge", ...args], { cwd });

  test("weighs each homework, from results of the first release too", async () => {
    expect(await merge("6", "8", "--out", "term", "--gradebook", "book.csv")).toMatchObject({
      code: 0,
    });
    expect(read(cwd, "term/upload/book.csv")).toContain("A,a,50,\nC,c,,20\n");
    expect(read(cwd, "term/grades.csv").trim().split("\n")).toEqual([
      "id,name,nim,werewolf,total,notes",
      "a,A,50,0,50,werewolf: missing",
      "c,C,0,20,40,nim: missing",
      "b,b,70,10,90,",
    ]);
  });

  test.each([
    [["6", "6", "--out", "x"], /both have nim for a/],
    [["6", "--out", "6"], /must not be one of/],
    [["6", "--out", "later"], /later version/],
    [["7", "--out", "x"], /has no results.json/],
  ])("%j is refused", async (args, message) => {
    expect(await merge(...args)).toMatchObject({ code: 2, stderr: expect.stringMatching(message) });
    expect(read(cwd, "later/results.json")).toBe('{ "version": 2 }');
  });
});

test("slips of the instructor's cost no student a grade", async () => {
  const cwd = workingCopy(["exercises", "solutions"]);
  const [starter, right] = ["exercises", "solutions"].map((part) => read(root, part, "nim/nim.ts"));
  writeFiles(cwd, {
    "exercises/nim/nim.ts": right,
    "exercises/nim/Untitled.ipynb": notebookOf(right),
    "class/1/nim.ts": starter,
    "class/1/hw6.ts": right,
    "class/2/nim.ts": "export const analyse = () => 0",
    "class/2/fixed.ts": right,
    "book.csv": "Student,ID,Nim (1),Werewolf (2)\nPoints Possible,,100,100\nA,1,,\nB,2,,\n",
  });
  const grade = (id: string) =>
    backtrack(["grade", "--gradebook", "book.csv", "--out", "out", "--exercise", id, "class"], {
      cwd,
    });
  expect(await grade("werewolf")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Nobody"),
  });
  await grade("nim");
  expect(read(cwd, "out/upload/book.csv")).toContain("A,1,100,\nB,2,,\n");
  expect(JSON.parse(read(cwd, "out/results.json")).similar).toEqual([
    { exercise: "nim", students: ["1"], similarity: 1 },
  ]);
});
