// A class of 300 with known grades, from the download to the filled gradebook.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test, vi } from "vitest";
import type { ClassResults } from "../../dist/classroom/results.js";
import { zipOf } from "../../dist/course/disk/zip.js";
import { blackboard, canvas, moodle, type Format } from "../support/downloads.js";
import { messyClass } from "../support/messy-class.js";
import { backtrack, command, folderWith } from "../support/project.js";
import { columnOf } from "../support/term.js";
import { unzipped } from "../support/unzip.js";

const folder = folderWith({
  "secret.txt": "the secret",
  "course.yaml": "exercises:\n  nim:\n    due: 2027-03-01\nlatePenalty:\n  percentPerDay: 20\n",
});
let connections = 0;
const listener = createServer((socket) => (connections++, socket.end())).listen(0, "127.0.0.1");
await once(listener, "listening");
afterAll(() => void listener.close());
const bait = { file: join(folder, "secret.txt"), port: (listener.address() as AddressInfo).port };
// DISTINCT=1 has all 300 graded, which takes minutes, in place of one of each kind.
const students = await messyClass(300, bait, Boolean(process.env.DISTINCT));

const resultsIn = (out: string): ClassResults =>
  JSON.parse(readFileSync(join(folder, out, "results.json"), "utf8"));
/** Canvas does not say how late work is, nor Moodle when the student with no row handed in. */
function finalScore(student: (typeof students)[number], format: Format) {
  const { expected, isLate } = student;
  if (typeof expected !== "number" || expected === 0) return expected;
  const isUntimed = format === canvas ? isLate : format === moodle && student === students[0];
  return isUntimed ? "needs-attention" : expected * (isLate ? 0.8 : 1);
}
/** With the kinds of answer that Linux has. In Moodle, "No Work" has a time, and so is undecided. */
const SCORE_COUNTS: Record<string, Record<string, number>> = {
  canvas: { "0": 34, "100": 128, "75": 68, undecided: 71 },
  moodle: { "0": 33, "100": 127, "60": 12, "75": 68, "80": 11, undecided: 50 },
  blackboard: { "0": 34, "100": 128, "60": 12, "75": 68, "80": 11, undecided: 48 },
};
const grading = (name: string, out: string) => [
  "grade",
  `${name}.zip`,
  "--exercise",
  "nim",
  "--out",
  out,
];
const run = async (args: string[]) => {
  const { code, stderr } = await backtrack(args, { cwd: folder });
  expect(code, stderr).toBe(0);
  return stderr;
};

describe.each(Object.entries<Format>({ canvas, moodle, blackboard }))("%s", (name, format) => {
  const entries = students.flatMap((student) => format.entries(student));
  const absent = { ...students[0], name: "No Work", number: 9999 };
  const listed = [...students.slice(1), absent];
  const unlisted = format.idOf(students[0]);
  let results: ClassResults;

  beforeAll(async () => {
    writeFileSync(join(folder, `${name}.zip`), await zipOf([...entries, ["__MACOSX/._x", ""]]));
    writeFileSync(join(folder, `${name}.csv`), format.gradebook(listed));
    await run([...grading(name, name), "--gradebook", `${name}.csv`]);
    results = resultsIn(name);
  });

  test("everyone gets the known grade", () => {
    const byId = new Map(results.students.map(({ id, exercises }) => [id, exercises.nim]));
    expect(byId.size).toBe(301);
    const got = students.map((student) => {
      const { status, score, groups } = byId.get(format.idOf(student))!;
      const verdict = student.verdict && groups.at(-1)?.verdict;
      return [student.kind, status === "graded" ? score : status, verdict];
    });
    expect(got).toEqual(
      students.map((each) => [each.kind, finalScore(each, format), each.verdict]),
    );
  });

  test.runIf(process.platform === "linux")("grades.csv has the known number of each score", () => {
    const counts: Record<string, number> = {};
    for (const score of columnOf(join(folder, name, "grades.csv"), "nim")) {
      counts[score || "undecided"] = (counts[score || "undecided"] ?? 0) + 1;
    }
    expect(counts).toEqual(SCORE_COUNTS[name]);
  });

  test("every file is accounted for", () => {
    const files = results.students.flatMap((student) => student.files ?? []);
    const outermost = new Set(files.map(({ path }) => path.replace(/\.zip\/.*/, ".zip")));
    expect([...outermost].toSorted()).toEqual(entries.map(([path]) => path).toSorted());
    expect(files.filter(({ fate, reason }) => fate !== "graded" && !reason)).toEqual([]);
    const again = students.filter(({ attempts }) => attempts.length > 1 && format !== moodle);
    expect(files.filter(({ fate }) => fate === "superseded")).toHaveLength(again.length);
    expect(results).toMatchObject({ ignored: [], clutter: ["__MACOSX/"] });
  });

  test("no answer reached the file or the listener, or put a script in a page", () => {
    const pages = readdirSync(join(folder, name, "feedback")).map((page) => `feedback/${page}`);
    const text = ["report.html", ...pages]
      .map((page) => readFileSync(join(folder, name, page)))
      .join();
    expect(pages).toHaveLength(301);
    expect(text).toContain("&lt;script>alert(1)");
    expect(text).not.toMatch(/the secret|<script/);
    expect(connections).toBe(0);
  });

  test("the gradebook has the grades, and is otherwise unchanged", () => {
    const grades = students.flatMap((student) => {
      const score = finalScore(student, format);
      if (score === "needs-attention") return [];
      return [[student.number, score === "missing" ? 0 : score] as const];
    });
    const filled = readFileSync(join(folder, name, `upload/${name}.csv`));
    const expected = format.gradebook(listed, new Map(grades));
    expect(filled.toString("latin1")).toBe(expected.toString("latin1"));
    const report = readFileSync(join(folder, name, "report.html"), "utf8");
    expect(report).toMatch(new RegExp(`no row in the gradebook \\(1\\).{0,200}\\(${unlisted}\\)`));
    expect(report).toMatch(/Rows with no work, left as they were \(1\).{0,200}9999\)/);
  });

  test.runIf(format !== blackboard)("each student's feedback is packed for upload", () => {
    const files = Object.entries(unzipped(join(folder, name, "upload/feedback.zip")));
    // Both systems split a name at its underscores, and take the first number for the student.
    const texts = new Map(
      files.map(([path, text]) => [path.split("_").find((part) => /^\d+$/.test(part)), text]),
    );
    // Canvas would give the feedback the name of a photo or a .rar, and then it would not open.
    const reachable = students.filter(
      ({ kind }) => format === moodle || !/photo|archive/.test(kind),
    );
    expect(files).toHaveLength(reachable.length);
    expect([...texts.keys()].toSorted()).toEqual(reachable.map(format.idOf));
    for (const student of reachable) {
      const score = finalScore(student, format);
      const words = { missing: "not handed in", "needs-attention": "not marked yet" };
      const standing = typeof score === "number" ? `${score}/100` : words[score];
      expect(texts.get(format.idOf(student)), student.kind).toContain(`nim: ${standing}`);
    }
  });

  test.runIf(format === canvas || process.env.DISTINCT)(
    "killed half way and resumed, the run gives the same",
    async () => {
      const out = `${name}-resumed`;
      const journalled = (at: string) => {
        const path = join(folder, at, "journal.jsonl");
        return existsSync(path) ? readFileSync(path, "utf8").split("\n").length - 1 : 0;
      };
      const args = [...grading(name, out), "--gradebook", `${name}.csv`];
      const child = spawn(process.execPath, [command, ...args], { cwd: folder, stdio: "ignore" });
      const half = journalled(name) / 2;
      await vi.waitUntil(() => journalled(out) >= half, { timeout: 170_000, interval: 20 });
      child.kill("SIGKILL");
      await once(child, "exit");
      expect(existsSync(join(folder, out, "results.json"))).toBe(false);
      expect(await run(args)).toMatch(/\d+ answers are unchanged/);
      expect(journalled(out)).toBe(journalled(name));
      expect(resultsIn(out)).toEqual(results);
    },
  );

  test.runIf(format === moodle || process.env.DISTINCT)(
    "sharded and merged, the run gives the same",
    async () => {
      const shards = [1, 2].map((index) => `${name}-${index}`);
      for (const [i, out] of shards.entries())
        await run([...grading(name, out), "--shard", `${i + 1}/2`]);
      expect(resultsIn(shards[0]).students).toHaveLength(150);
      const out = `${name}-merged`;
      await run(["merge", ...shards.toReversed(), "--out", out, "--gradebook", `${name}.csv`]);
      expect(resultsIn(out)).toEqual(results);
      const uploads = results.uploads!.map((file) => `upload/${file}`);
      for (const file of ["grades.csv", "report.html", ...uploads]) {
        const [whole, merged] = [name, out].map((at) => readFileSync(join(folder, at, file)));
        expect(merged.equals(whole), file).toBe(true);
      }
      expect(await backtrack(["merge", shards[0], "--out", out], { cwd: folder })).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("each of the 2 shards once"),
      });
    },
  );
});
