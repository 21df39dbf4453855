// Each reader against the ways in which people write its input.
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  cryptarithm,
  distancesBetween,
  readCover,
  readDistances,
  readSudokus,
  readWeights,
  solveSudoku,
} from "../../src/index.js";

const full = solveSudoku(".".repeat(81))!.solution;
const sudokus = fc
  .array(fc.boolean(), { minLength: 81, maxLength: 81 })
  .map((kept) => kept.map((keep, cell) => (keep ? full[cell] : ".")).join(""))
  // A grid with a bare row or edge can be ambiguous in a spreadsheet. Those have tests of their own.
  .map((grid) => grid.replaceAll(/./g, (cell, at) => (at % 10 === 0 ? full[at] : cell)));

const rowsOf = (cells: string[]) =>
  [0, 1, 2, 3, 4, 5, 6, 7, 8].map((r) => cells.slice(9 * r, 9 * r + 9));
const boxed = (bar: string, rule: string) => (cells: string[]) =>
  rowsOf(cells)
    .flatMap((row, r) => [
      ...(r % 3 ? [] : [rule]),
      row.map((cell, c) => (c % 3 ? cell : `${bar} ${cell}`)).join(" "),
    ])
    .join("\n");

const blanksAs = (mark: string, cells: string[]) =>
  cells.map((cell) => cell.replace(/[._0]/, mark));
const sheet =
  (write: (row: string[]) => string, gap = "") =>
  (cells: string[]) =>
    rowsOf(blanksAs("", cells)).map(write).join("\n") + gap;
const drawn = (write: (boxes: string[][]) => string) => (cells: string[]) =>
  rowsOf(blanksAs(" ", cells))
    .map((row) => write([0, 3, 6].map((c) => row.slice(c, c + 3))))
    .join("\n+---+---+\n");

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
  (cells) => JSON.stringify(rowsOf(blanksAs("-1", cells)).map((row) => row.map(Number))),
  (cells) =>
    rowsOf(blanksAs("-1", cells))
      .map((row) => ` [${row.join(",")}],`)
      .join("\n"),
  (cells) =>
    rowsOf(blanksAs("0", cells))
      .map((row) => `[${row.join(". ")}.]`)
      .join("\n"),
  (cells) => blanksAs("", cells).join(","),
  sheet((row) => `${row.join(",")},`),
  sheet((row) => `\t${row.join("\t")}`),
  sheet((row) => row.map((cell) => cell && `${cell}.0`).join(";"), "\n;;;;;;;;"),
  drawn((boxes) => `| ${boxes.map((box) => box.join(" ")).join(" | ")} |`),
  drawn((boxes) =>
    boxes
      .map((box) => box.join(" "))
      .join(" | ")
      .trim(),
  ),
  drawn((boxes) => `  |${boxes.map((box) => box.join("")).join("|")}|`),
  drawn((boxes) => `│ ${boxes.flat().join(" │ ")} │`),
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
  [`| 1     |       |       |\n| 5 |       | 3     |`, "Line 2: 2 cells"],
  ["only words", "no Sudoku"],
  [`${full}\n3E+78`, "Line 2: a spreadsheet has rounded"],
  [`${full}\nNaN\n${full}`, 'Line 2: "NaN" is not a digit'],
  [`${full}\nRow 1: 53..7....`, 'Line 2: "R" is not a digit'],
  [
    `${full}\n53  7\n6  195`,
    'Line 2: 3 cells are neither a row of 9 nor a puzzle of 81. Write "."',
  ],
  [`${full},${".".repeat(81)}`, "Line 1: there is a second puzzle"],
  [`5,3,10,0,0,0,0,0\n${dots(8)}`, 'Line 1: "10" is not one cell'],
  [`0,1,-1,-1,-1,-1,-1,-1,8\n${dots(8)}`, "do the digits run from 0 to 8?"],
  [`,5,,,,,,,,\n${",,,,,,,,,\n".repeat(8)}`, "it is not clear which 9 are the cells"],
  ["0,0,0,0,0,0,0,0,0,\n0,0,0,0,0,0,0,5,", "Line 2: there are 9 fields, but line 1 has 10"],
])("bad Sudoku %# is refused with its cause", (text, message) => {
  expect(() => readSudokus(text)).toThrow(message);
});

test("a row of nothing is empty cells inside a grid, and a gap between whole grids", () => {
  const [bare, row] = [",,,,,,,,\n", (r: number) => `${full[9 * r]},,,,,,,,\n`];
  const grid = [0, 1, 2, 3, 4, 5, 6, 7, 8].map(row);
  const puzzle = grid.map((text) => text[0].padEnd(9, ".")).join("");
  expect(readSudokus([`Sudoku${bare}`, bare, ...grid, bare, ...grid, bare].join(""))).toEqual([
    puzzle,
    puzzle,
  ]);
  expect(readSudokus(grid.with(0, bare).join(""))).toEqual([`.${puzzle.slice(1)}`]);
  const picture = `| 5     |       |     1 |\n${"|       |       |       |\n".repeat(8)}`;
  expect(readSudokus(picture)).toEqual(["5.......1".padEnd(81, ".")]);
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

const eachLine = (write: (n: number, place: number) => string) => (list: number[]) =>
  list.map((n, i) => write(n, i + 1)).join("\n");
const grouped = (mark: string) => (n: number) => n.toLocaleString("en").replaceAll(",", mark);
const weightLists = fc.array(
  fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 99_999 })),
  { minLength: 3, maxLength: 8 },
);

test.each([
  eachLine((n, place) => `${place}. ${n}`),
  eachLine((n, place) => `${place}) ${n}`),
  eachLine((n, place) => `(${place}) ${n}`),
  eachLine((n, place) => `w${place} = ${n}`),
  eachLine((n) => `- ${n}`),
  eachLine((n) => `${n}.0`),
  eachLine((n) => n.toExponential(18)),
  (list: number[]) => `[${list.join(". ")}.]`,
  (list: number[]) => `{"weights": ${JSON.stringify(list)}}`,
  (list: number[]) => `sep=;\nExported 2027-01-04 12:30\nProblem 2: weights\n${list.join(";")}`,
  (list: number[]) => `| weight |\n|---|\n${eachLine((n) => `| ${n} |`)(list)}`,
])("numbering, bullets and labels are not taken for weights: layout %#", (layout) => {
  fc.assert(
    fc.property(weightLists, (list) => void expect(readWeights(layout(list))).toEqual(list)),
  );
});

test.each([
  (list: number[]) => `Weights ${list[0]}\n${list.slice(1).join(" ")}`,
  (list: number[]) => `Weights ${list.slice(0, 2).join(" ")}\n${list.slice(2).join(" ")}`,
  (list: number[]) => `重量${list.join("\n")}`,
  (list: number[]) => `$${list.join("\n")}`,
  (list: number[]) => `target = 31\n${list.join(" ")}`,
  (list: number[]) => `target = 31,,\n${list.join(",")}`,
  (list: number[]) => `weights: ${list.join(" ")}\ntarget: 31`,
  (list: number[]) => `${list.join("\n")}\nTotal: 55`,
  (list: number[]) => `${list.length}\n${list.join(" ")}`,
  (list: number[]) => `${list.length} 31\n${list.join(" ")}`,
  (list: number[]) => `[1] ${list.join(" ")}`,
  (list: number[]) => list.map((n, i) => `${i + 1}. ${n}`).join(" "),
  (list: number[]) => list.map((n) => `${n} (2)`).join(", "),
  (list: number[]) => `weight;value\n${eachLine((n) => `${n};5`)(list)}`,
  (list: number[]) => `weight value\n${eachLine((n) => `${n} 5`)(list)}`,
  (list: number[]) => list.map((n) => (n > 999 ? `"${grouped(",")(n)}"` : n)).join(", "),
  eachLine((n, place) => `${place}\t${n}`),
  eachLine((n, place) => `${place - 1},${n}`),
  eachLine((n, place) => `${place}、${n}`),
  eachLine((n, place) => `${place + 4}. ${n}`),
  eachLine((n, place) => `${"①②③④⑤⑥⑦⑧"[place - 1]}${n}`),
  eachLine((n) => n.toExponential(2).toUpperCase()),
  ...[",", ".", " ", "'", "’", "\u00A0", "\u202F"].map((mark) => eachLine(grouped(mark))),
])("a list is read exactly, or refused with its line: layout %#", (layout) => {
  fc.assert(
    fc.property(weightLists, (list) => {
      let outcome: unknown;
      try {
        outcome = readWeights(layout(list));
      } catch (error) {
        outcome = /^Line \d+: /.test((error as Error).message) ? list : error;
      }
      expect(outcome).toEqual(list);
    }),
  );
});

test.each([
  ["Weights 7 11\n13 24", 'Line 1: is this a title or a list? In "Weights 7 11", 7 could be'],
  ["n = 4\n7 11 13 24", 'Line 1: is "n = 4" part of the list?'],
  ["D1 = {1, 2, 3}\nD2 = {4, 5, 9}", 'Line 2: is "D2 = {4, 5, 9}" part of the list?'],
  ["1,7\n2,11\n3,13", "could be"],
  ["1;7\n2;11\n3;13", "Line 1: the first column could be row numbers"],
  ['"1,250",7,11,13', '"1,250" could be one number or several'],
  ["7² 3", '"7²" is not a number'],
  ["5\n1.23457E+15", "may have been rounded by a spreadsheet"],
])("the weights %j are refused with the cause", (text, message) => {
  expect(() => readWeights(text)).toThrow(message);
});

test("the names of an exact cover are kept whole and apart", () => {
  expect(readCover("sep=,\nC#,x²,x2 # notes\nC#,x²\nx2,,").options).toEqual([["C#", "x²"], ["x2"]]);
  expect(() => readCover("a caf\uFFFD\na")).toThrow("Line 1: a name is not in UTF-8");
  expect(() => readCover("a b\na\nb b")).toThrow('Line 3: "b" is named twice');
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
  ["length\nabout 1\n2\n3", 'Line 2: is this a title or a list? In "about 1"'],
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
