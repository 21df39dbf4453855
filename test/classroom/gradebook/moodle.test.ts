// Downloads and worksheets in the shapes that Moodle 4.3 gives them.
import { describe, expect, test } from "vitest";
import { uploadSteps } from "../../../dist/classroom/gradebook/upload-steps.js";
import {
  ANSWERS,
  COURSE,
  december,
  handedIn,
  NOTHING,
  read,
  row,
  sheetOf,
  TermFolder,
} from "../../support/term.js";
import { unzipped } from "../../support/unzip.js";

const student = (id: number, more = {}) => row(id, `Student ${id % 100}`, more);
const work = (scores: Record<number, number>, exercise?: string): Record<string, string> =>
  Object.assign(
    {},
    ...Object.entries(scores).map(([id, score]) =>
      handedIn(`Student ${Number(id) % 100}_${id}`, score, exercise),
    ),
  );

describe("a group assignment", () => {
  // The groups' ids, 1 and 2, are those of participants in other groups.
  const groups = ["Team B", "Default group", "Team: A", "Team: A", "Team B", "Team C"];
  const rows = groups.map((Group, i) => student(i + 1, { Group, ...(i === 5 && NOTHING) }));
  const files = {
    ...handedIn("Team A_1", 100),
    ...handedIn("Team B_2", 25),
    ...handedIn("Default group", 45),
  };
  const right = ["25", "45", "100", "100", "25", ""];

  test("each member gets the team's score, and teammates are not called similar", async () => {
    const term = new TermFolder();
    const { results } = await term.grade("nim", files, sheetOf(rows));
    expect(term.entered("nim")).toEqual(right);
    expect(results.students.map(({ id }) => id)).toEqual(["1", "2", "3", "4", "5", "6"]);
    expect(new Set(results.similar!.flatMap(({ students }) => students))).toEqual(new Set("123"));
  });

  test("shards give the same", async () => {
    const term = new TermFolder();
    for (const index of [1, 2])
      await term.grade(`nim ${index}`, files, undefined, { shard: { index, count: 2 } });
    await term.merge("all", ["nim 2", "nim 1"], sheetOf(rows));
    expect(term.entered("all")).toEqual(right);
  });

  test("an adjustment is for a team or for one member, whose teammates are not told", async () => {
    const term = new TermFolder();
    term.adjust("nim", "team b,nim,,5\ns5@example.com,nim,,-10,Did little.");
    await term.grade("nim", files, sheetOf(rows));
    expect(term.entered("nim")).toEqual(right.with(0, "30").with(4, "20"));
    const pages = unzipped(term.at("nim/upload/feedback.zip"));
    const [, text] = Object.values(pages);
    const teams = Object.keys(pages).map((path) => path.split("_assign")[0]);
    expect(teams).toEqual(["Team A_1", "Team B_2"]);
    expect(text).toContain("Feedback for Team B");
    expect(text).not.toMatch(/Did little|Student/);
  });

  test("a team's work on paper is marked by its name", async () => {
    const term = new TermFolder();
    term.adjust("nim", "Team C,nim,70");
    await term.grade("nim", files, sheetOf(rows));
    expect(term.entered("nim")).toEqual(right.with(5, "70"));
  });

  test("a number that is a group's and a participant's is refused", async () => {
    const term = new TermFolder();
    term.adjust("nim", "1,nim,90");
    await expect(term.grade("nim", files, sheetOf(rows))).rejects.toThrow(
      /Student 1 .* or the team Team: A/,
    );
  });

  test("a worksheet with no groups takes none of their scores", async () => {
    const sheet = sheetOf([student(1), student(2)]);
    await expect(new TermFolder().grade("nim", files, sheet)).rejects.toThrow(/No row/);
  });
});

describe("what the worksheet knows is used", () => {
  const files = work({ 1: 100, 2: 100, 3: 100, 4: 100, 5: 100 });
  const right = ["100", "80", "100", "100", "", "", ""];
  function sheetIn(
    time: (day: number, late?: true) => string,
    [submitted, extension, draft, reopened]: string[],
  ) {
    const at = (day: number, Status = submitted, due = 1) => ({
      Status,
      "Allow submissions from": "",
      "Due date": time(due, true),
      "Cut-off date": "",
      "Last modified (submission)": time(day),
    });
    return sheetOf(
      [
        at(1),
        at(3),
        at(4, `${submitted} - ${extension}${time(5, true)}`),
        at(4, submitted, 5),
        at(1, draft),
        at(9, reopened),
        { ...at(1), ...NOTHING },
      ].map((more, i) => student(i + 1, more)),
    );
  }

  test("extensions, overrides, drafts and reopened work", async () => {
    const term = new TermFolder();
    const words = [
      "Submitted for grading",
      "Extension granted until: ",
      "Draft (not submitted)",
      "Reopened",
    ];
    await term.grade(
      "nim",
      files,
      sheetIn((day, late) => december(day, late && "11:59 PM"), words),
    );
    expect(term.entered("nim")).toEqual(right);
    expect(term.scores("nim", "nim")).toEqual(right.with(6, "0"));
    expect(read(term.at("nim/report.html"))).toContain("Moodle has it as a draft");
  });

  test("in Chinese too", async () => {
    const term = new TermFolder();
    const time = (day: number, late?: true) =>
      `2026年12月${day}日 星期${"一二三四五六日"[day % 7]} ${late ? "23:59" : "09:00"}`;
    const sheet = sheetIn(time, ["已提交请评分", "延期至：", "草稿（未提交）", "重新开启"])
      .replace(
        /.*/,
        "\uFEFF标识,全名,电子邮件,状态,允许提交,到期日期,截止日期,成绩,最高分,允许更改,上次修改（作业）,在线文本,上次修改（评分）,评语",
      )
      .replaceAll("Participant ", "参与人")
      .replace("成绩", "批改人,成绩")
      .replaceAll(",,100.00", ",王老师,,100.00");
    term.write({
      "course.yaml": `${COURSE}extensions: [{ student: s2@example.com, exercise: nim, due: 2026-12-02 }]`,
    });
    term.adjust("nim", "1,nim,,,Neat.");
    await term.grade("nim", files, sheet);
    expect(term.entered("nim", "成绩")).toEqual(right.with(1, "90"));
    expect(term.entered("nim", "评语")[0]).toBe("<p>Neat.</p>");
  });

  test("a scale takes its own items, once the course file says what earns each", async () => {
    const term = new TermFolder();
    const scale = { "Maximum Grade": undefined, Scale: "Fail   Pass   Very good" };
    const run = () =>
      term.grade(
        "nim",
        work({ 1: 100, 2: 45, 3: 25 }),
        sheetOf([1, 2, 3].map((id) => student(id, scale))),
      );
    await expect(run()).rejects.toThrow(/lowest percentage[^]*"Very good": 67/);
    term.write({ "course.yaml": "scale: { Fail: 0, Pass: 45, Very good: 80 }" });
    await run();
    expect(term.entered("nim")).toEqual(["Very good", "Pass", "Fail"]);
  });

  test("with blind marking, the numbers alone match", async () => {
    const term = new TermFolder();
    const hidden = { "Full name": undefined, "Email address": undefined, "Maximum Grade": "10.00" };
    await term.grade(
      "nim",
      handedIn("Participant_7", 45),
      sheetOf([student(7, hidden), student(8, { ...hidden, ...NOTHING })]),
    );
    expect(term.entered("nim")).toEqual(["4.5", ""]);
  });

  test("a folder that is added to the download does not take the worksheet's time", async () => {
    const term = new TermFolder();
    const reopened = { Status: "Reopened", "Last modified (submission)": december(9) };
    await term.grade(
      "nim",
      { ...work({ 1: 45 }), "s2@example.com/nim.ts": ANSWERS.nim[100] },
      sheetOf([student(1), student(2, reopened)]),
    );
    expect(term.entered("nim")).toEqual(["45", "100"]);
  });

  test("a comment that was typed in Moodle stays, and a column's title is not needed", async () => {
    const term = new TermFolder();
    term.write({ "course.yaml": "exercises: { nim: { column: Homework 6 } }" });
    term.adjust("nim", "1,nim,,,Neat.\n2,nim,,,Neat.");
    const rows = ["See me.", "Neat."].map((text, i) =>
      student(i + 1, { "Feedback comments": text }),
    );
    await term.grade("nim", work({ 1: 45, 2: 45 }), sheetOf(rows));
    expect(term.entered("nim", "Feedback comments")).toEqual(["See me.<p>Neat.</p>", "Neat."]);
  });

  test("a row whose name is not the download's is not filled", async () => {
    const term = new TermFolder();
    const { gradebook } = await term.grade(
      "nim",
      work({ 1: 100, 2: 45 }),
      sheetOf([student(1), row(2, "Student 9")]),
    );
    expect([term.entered("nim"), gradebook!.workWithoutRow]).toEqual([
      ["100", ""],
      ["Student 2 (2-2)"],
    ]);
  });
});

test("the upload steps put the worksheet before the feedback, and say how to correct it", async () => {
  const published = await new TermFolder().grade("nim", work({ 1: 100 }), sheetOf([student(1)]));
  expect(uploadSteps(published, "out").join("\n")).toMatch(
    /1\. .*Offline grading worksheet.*\n +2\. .*sheet\.csv\n +3\. .*feedback\.zip\n[^]*fresh worksheet/,
  );
});

describe("a term, with new ids in each assignment", () => {
  // Students 2 and 3 have one name.
  const names = ["Student 1", "Student 2", "Student 2"];
  async function termWith(more: Record<string, undefined>, second = more) {
    const term = new TermFolder();
    const sheet = (first: number, absent: number, cells: object) =>
      sheetOf(
        names.map((name, i) => row(first + i, name, { ...cells, ...(i === absent && NOTHING) })),
      );
    await term.grade(
      "nim",
      { ...handedIn("Student 1_101", 25), ...handedIn("Student 2_102", 45) },
      sheet(101, 2, more),
    );
    const files = {
      ...handedIn("Student 1_201", 100, "werewolf"),
      ...handedIn("Student 2_203", 100, "werewolf"),
    };
    await term.grade("werewolf", files, sheet(201, 1, second));
    return term;
  }

  test("is joined by e-mail, and fills the course's own export", async () => {
    const term = await termWith({});
    term.write({ "course.yaml": "exercises: { nim: { points: 10 }, werewolf: { points: 100 } }" });
    const exported = sheetOf(
      [3, 2, 1].map((id) => ({
        "First name": "Student",
        "Last name": Math.min(id, 2),
        "Email address": `s${id}@example.com`,
        "Assignment: Nim blind (Real)": "-",
        "Assignment: Nim (Real)": "-",
        "Assignment: Werewolf (Real)": "-",
        "Course total (Real)": "-",
      })),
    );
    await term.merge("term", ["nim", "werewolf"], exported);
    expect(term.scores("term", "total")).toEqual(["100", "45", "125"]);
    expect(term.entered("term", "Assignment: Nim (Real)")).toEqual(["-", "4.5", "2.5"]);
    expect(term.entered("term", "Assignment: Werewolf (Real)")).toEqual(["100", "-", "100"]);
  });

  test("with names alone, namesakes are undecided", async () => {
    const term = await termWith({}, { "Email address": undefined });
    await term.merge("term", ["nim", "werewolf"]);
    expect(term.scores("term", "total")).toEqual(["125", "", "", "", ""]);
  });

  test("a changed e-mail address is no certain 0, and one homework's worksheet is refused", async () => {
    const term = await termWith({});
    await expect(
      term.merge("term", ["nim", "werewolf"], read(term.at("sheet.csv"))),
    ).rejects.toThrow(/worksheet of .*werewolf alone/);
    await term.grade(
      "werewolf",
      work({ 201: 100 }, "werewolf"),
      sheetOf([student(201, { "Email address": "new@example.com" }), student(202, NOTHING)]),
    );
    await term.merge("term", ["nim", "werewolf"]);
    expect(term.scores("term", "total")).toEqual(["", "45", "0", ""]);
  });

  test("with no worksheet, or no names, it is refused", async () => {
    const term = await termWith({}, { "Email address": undefined, "Full name": undefined });
    await expect(term.merge("term", ["nim", "werewolf"])).rejects.toThrow(/marked blind/);
    await term.grade("nim", work({ 101: 100 }));
    await expect(term.merge("term", ["nim", "werewolf"])).rejects.toThrow(
      /worksheet as --gradebook/,
    );
  });
});
