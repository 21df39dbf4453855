// Each reader against the ways in which people write its input.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  cryptarithm,
  distancesBetween,
  readDistances,
  readSudokus,
  readWeights,
  solveSudoku,
} from "../../src/puzzles/index.js";

const full = solveSudoku(".".repeat(81))!.solution;
const sudokus = fc
  .array(fc.boolean(), { minLength: 81, maxLength: 81 })
  .map((kept) => kept.map((keep, cell) => (keep ? full[cell] : ".")).join(""));

const rowsOf = (cells: string[]) =>
  [0, 1, 2, 3, 4, 5, 6, 7, 8].map((r) => cells.slice(9 * r, 9 * r + 9));
const boxed = (bar: string, rule: string) => (cells: string[]) =>
  rowsOf(cells)
    .flatMap((row, r) => [
      ...(r % 3 ? [] : [rule]),
      row.map((cell, c) => (c % 3 ? cell : `${bar} ${cell}`)).join(" "),
    ])
    .join("\n");

const SUDOKU_LAYOUTS: ((cells: string[]) => string)[] = [
  (cells) => cells.join(""),
  (cells) => cells.join(" "),
  (cells) => `Puzzle 12: ${cells.join("")}  rating 9.5`,
  (cells) =>
    rowsOf(cells)
      .map((row) => row.join(""))
      .join("\n"),
  (cells) =>
    rowsOf(cells)
      .map((row) => `[${row.join(", ")}],`)
      .join("\n"),
  (cells) =>
    rowsOf(cells)
      .map((row) => row.map((cell) => `"${cell}"`).join(";"))
      .join("\n"),
  (cells) =>
    rowsOf(cells)
      .map((row) => row.map((cell) => cell.replace(/[._0]/, "")).join(","))
      .join("\n"),
  boxed("|", "------+------+------"),
  boxed("│", "├───────┼───────┼───────┤"),
  boxed("!", ".-------.-------.-------."),
];
const titles = fc.constantFrom(
  "",
  "Grid 01\n",
  "# from 2027-01-04\n",
  "第 3 题\n\n",
  "=====\n",
  "7.\n",
);
const lineEnds = fc.constantFrom("\n", "\r\n", "\r");

test("Sudokus are read back from any layout", () => {
  const lists = fc.array(sudokus, { minLength: 1, maxLength: 3 });
  const blanks = fc.constantFrom(".", "0", "_");
  fc.assert(
    fc.property(
      lists,
      fc.constantFrom(...SUDOKU_LAYOUTS),
      blanks,
      titles,
      lineEnds,
      (list, layout, blank, title, end) => {
        const text = list
          .map((puzzle) => title + layout(puzzle.replaceAll(".", blank).split("")))
          .join("\n");
        expect(readSudokus(`\uFEFF${text}\n\n`.replaceAll("\n", end))).toEqual(list);
      },
    ),
    { numRuns: 600 },
  );
});

const dots = (rows: number) => ".........\n".repeat(rows);

test.each([
  [`Title\n${dots(2)}5...5....\n${dots(6)}`, "Line 4: two 5s in row 3"],
  [`${"1".padEnd(9, ".").repeat(2).padEnd(81, ".")}`, "Line 1: two 1s in column 1"],
  [`${dots(8)}Grid 2\n${dots(9)}`, "Line 1: the grid that starts here has 8 of its 9 rows"],
  [`${dots(3)}........\n${dots(5)}`, "Line 4: 8 cells are neither"],
  [".".repeat(80), "Line 1: 80 cells"],
  [`${dots(1)}53x.7....\n${dots(7)}`, 'Line 2: "x" is not a digit'],
  [`${".".repeat(81)}\n${"xxx".padEnd(81, "x")}`, 'Line 2: "x" is not a digit'],
  ["only words", "no Sudoku"],
])("bad Sudoku %# is refused with its cause", (text, message) => {
  expect(() => readSudokus(text)).toThrow(message);
});

test("numbers are read back from any layout", () => {
  const lists = fc.array(fc.integer({ min: 1, max: 99_999 }), { minLength: 1, maxLength: 12 });
  const separators = fc.constantFrom(" ", ",", ", ", ";", "\t", "\n", ",\n", "， ");
  const frames = fc.constantFrom(
    "%",
    "{%}",
    "D = { % }",
    "[%];",
    "Weights: (%).",
    "%  # kg",
    "```\n%\n```",
  );
  const headings = fc.constantFrom("", "Week 3 distances\n", "weight\n\n", "// 1 2 3\n");
  fc.assert(
    fc.property(
      lists,
      separators,
      frames,
      headings,
      lineEnds,
      (list, separator, frame, title, end) => {
        const text = (title + frame.replace("%", list.join(separator))).replaceAll("\n", end);
        expect(readWeights(text)).toEqual(list);
      },
    ),
    { numRuns: 600 },
  );
});

test("signed differences give the distances, with or without their zeros", () => {
  fc.assert(
    fc.property(fc.uniqueArray(fc.nat(50), { minLength: 2 }), fc.boolean(), (points, zeros) => {
      const differences = points
        .flatMap((a) => points.map((b) => a - b))
        .filter((d) => zeros || d !== 0);
      expect(readDistances(differences.join(" ")).toSorted((a, b) => a - b)).toEqual(
        distancesBetween(points),
      );
    }),
  );
});

test.each([
  ["1 2 3 4 5 6 7\n8 9 10 11 12 13", "Lines 1 to 2: 13 distances fit no number of points"],
  ["1 2\n3 four", 'Line 2: "four" is not a number'],
  ["length\nNaN\n2\n3", 'Line 2: "NaN"'],
  ["length\nabout 1\n2\n3", 'Line 2: "about"'],
  ["1\n#DIV/0!\n3", 'Line 2: "#DIV/0!"'],
  ["1 2.5 3", '"2.5" is not whole'],
  ["1,250 2,500 3,750", "could be one number or several"],
  ["1,000", "could be one number or several"],
  ["1.000\n2.000\n3.000", "a fraction or thousands"],
  ["Distances 1 2 3", "a title or a list"],
  ["0 1 1", "two points coincide"],
  ["-1 -2 1 2 3\n-4", "Line 2: -4 has no 4"],
  ["-1 0 1", "2 zeros, not 1"],
  ["9007199254740993", "too large"],
  ["", "no numbers"],
])("the distances %j are refused with the cause", (text, message) => {
  expect(() => readDistances(text)).toThrow(message);
});

test.each([
  ["A + B", 'exactly one "="'],
  ["A + = B", "a word on both sides"],
  ["A * B = C", "not a word of letters"],
  ["ABCDEF + GHIJK = A", "11 different letters"],
])("the equation %j is refused with the cause", (text, message) => {
  expect(() => cryptarithm(text)).toThrow(message);
});
