// Each list and figure of the report follows from the final scores.
import { beforeAll, expect, test } from "vitest";
import { ANSWERS, read, TermFolder } from "../../support/term.js";

const { nim } = ANSWERS;
const term = new TermFolder();
const crashes = [1, 2, 3, 4, 5, 6].map(
  (n) => `export function analyse() { throw new Error("No ${n}"); }`,
);
const answers = [nim[100], nim[100], nim[45], nim[25], ...crashes];
const textOf = (path: string) =>
  read(term.at("nim", path))
    .replaceAll(/<[^>]*>/g, " ")
    .replaceAll(/\s+/g, " ");
const listed = (title: string) => {
  const [, rows] = new RegExp(`<summary>${title} \\((.*?)</details>`).exec(
    read(term.at("nim/report.html")),
  )!;
  return [...rows.matchAll(/>S (\d+) \(/g)].map(([, id]) => Number(id));
};

beforeAll(async () => {
  // Student 11 hands in a PDF, 12 is late, and 13 hands in nothing.
  const files = Object.fromEntries(
    answers.map((source, i) => [`s${i + 1}_${i + 1}_1_nim.ts`, source]),
  );
  const rows = Array.from({ length: 13 }, (_, i) => `S ${i + 1},${i + 1},\n`);
  term.adjust("nim", "2,nim,0\n3,nim,90\n12,nim,,,,2026-12-09 09:00");
  await term.grade(
    "nim",
    { ...files, "s11_11_1_nim.pdf": "%PDF", "s12_LATE_12_1_nim.ts": nim[100] },
    `Student,ID,Nim (1)\nPoints Possible,,100\n${rows.join("")}`,
  );
});

test("the lists have everybody whom the scores put there", () => {
  expect(term.scores("nim", "nim").join()).toBe("100,0,90,25,0,0,0,0,0,0,,50,0");
  expect(listed("Under half marks")).toEqual([2, 4, 5, 6, 7, 8, 9, 10, 13]);
  expect(listed("Missing")).toEqual([13]);
});

test("the figures say whom they leave out", () => {
  expect(textOf("report.html")).toContain(
    "Of 13 students: 11 graded, 1 missing and 1 undecided. The undecided are left out of the scores below. " +
      "With each missing as 0, the median is 0 and the mean 22.1, of 100. " +
      "Without the missing, the median is 0 and the mean 24.1. Full marks: 1.",
  );
});

test("crashes are one mistake, whatever their messages, and each row names its students", () => {
  expect(textOf("report.html")).toMatch(
    /mistake for 8\..* who 6 It throws an error\..{0,80}S 5 \(5\) .*S 10 \(10\) 1 The winners .* S 3 \(3\) 1 Normal play .* S 4 \(4\)/,
  );
});

test("a time that was entered is shown", () => {
  expect(textOf("report.html")).toContain("8 days late, 50% off; 2026-12-09 09:00:00");
});

test("an undecided student is told that it is no zero, and what to do", () => {
  const page = textOf("feedback/11.html");
  expect(page).toMatch(/not marked yet.*not a zero.*hand in that one file/);
  expect(page).not.toMatch(/The answer may be in|adjustments|needs.attention/);
});
