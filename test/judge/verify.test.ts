// `new` and `verify`, on an instructor's own exercise.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { choicesIn, keyIn } from "../../dist/judge/node/verify/key-search.js";
import { isQuickEnough } from "../../dist/judge/node/verify/reference.js";
import {
  copyWithDraft,
  editFile,
  editNotebook,
  instructorsCopy,
  read,
  run,
} from "../support/handout.js";
import { backtrackHere } from "../support/in-process.js";
import { folderWith, writeFiles } from "../support/project.js";
import { markdownCell } from "../support/site.js";

const [OPEN, HIDDEN] = ["exercises/seats", "solutions/seats"];

/** The claims that fail, each with its problem. */
async function failures(cwd: string, ...flags: string[]) {
  const { code, stdout } = await backtrackHere(["verify", "seats", ...flags], { cwd });
  const failed = [...stdout.matchAll(/✗ (.*)((?:\n {6}.*)*)/g)];
  expect(code).toBe(failed.length > 0 ? 1 : 0);
  return Object.fromEntries(failed.map(([, claim, problem]) => [claim, problem]));
}

/** The scaffold's slow answer uses up its limit in each run, so the limit is short. */
async function quickDraft() {
  const cwd = await copyWithDraft("seats");
  editFile(join(cwd, OPEN, "exercise.json"), (text) => text.replace("1000", "300"));
  return cwd;
}

/** Adds a group with a key, in the scaffold's own way. */
function addQuestion(cwd: string, key: string) {
  const edit = (name: string, from: string | RegExp, to: string) =>
    editFile(join(cwd, name), (text) => text.replace(from, to));
  edit(
    `${OPEN}/exercise.json`,
    /\}\s*\]/,
    '}, { "name": "a question", "points": 5, "hasKey": true }]',
  );
  edit(`${OPEN}/seats.ts`, /$/, 'export const riddle = () => "";');
  edit(`${HIDDEN}/seats.ts`, /$/, `export const riddle = () => "${key}";`);
  edit(
    `${HIDDEN}/cases.ts`,
    /\};\s*$/,
    `"a question": () => [{ name: "riddle", args: [], expected: "${key}" }] };`,
  );
  edit(`${HIDDEN}/wrong/verdicts.json`, /"\]/g, '", "compile-error"]');
}

test("the scaffold lacks only a statement, and storing, issuing and releasing are apart", async () => {
  const cwd = instructorsCopy();
  await run(cwd, "new", "seats", "--lecture", "4");
  expect((await backtrackHere(["new", "seats"], { cwd })).stderr).toContain("exists already");
  expect((await backtrackHere(["new", "../up"], { cwd })).code).toBe(2);
  expect(Object.keys(await failures(cwd, "--store"))).toEqual(["the statement is written"]);
  expect(existsSync(join(cwd, OPEN, ".issued.json"))).toBe(false);

  editNotebook(join(cwd, OPEN, "seats.ipynb"), (cells) => (cells[0].source = "# My own"));
  expect(await run(cwd, "verify", "seats", "--update")).toContain(
    "✓ it is issued, with new seats.ts",
  );
  expect(await run(cwd, "init", folderWith(), "--through", "9")).toContain("0 homeworks");
});

test("each broken claim is caught, and code with an answer in it is not issued", async () => {
  const cwd = await quickDraft();
  const right = read(cwd, HIDDEN, "seats.ts");
  writeFiles(cwd, {
    [`${OPEN}/seats.ts`]: right,
    [`${OPEN}/helper.ts`]: right,
    [`${HIDDEN}/secret.ts`]: "",
    [`${HIDDEN}/alternative.ts`]: "export const countSeatings = () => 1",
    [`${HIDDEN}/wrong/no-prune.ts`]: right,
    [`${HIDDEN}/wrong/unlisted.ts`]: "",
  });
  editFile(join(cwd, HIDDEN, "cases.ts"), (text) => text.replace("range(3, 10)", "range(3, 9)"));
  editFile(
    join(cwd, OPEN, "seats.test.ts"),
    (text) => `${text}import "./helper"; import "../../${HIDDEN}/secret";`,
  );
  editNotebook(join(cwd, OPEN, "seats.ipynb"), (cells) => (cells.at(-1)!.source = right));
  expect(await failures(cwd, "--issue")).toEqual({
    "the public cases are what the generators make": expect.stringContaining("--store"),
    "the starter earns nothing": expect.stringContaining("It earns 100"),
    "alternative.ts passes": expect.any(String),
    "wrong/no-prune.ts gets its verdicts": expect.stringContaining("passes every group"),
    "wrong/unlisted.ts gets its verdicts": expect.any(String),
    "no cell or helper defines what the student is to write": expect.stringMatching(
      /cell number 1[^]*helper.ts/,
    ),
    "students get all that the public tests import": expect.stringContaining(`${HIDDEN}/secret.ts`),
    "it is issued": expect.any(String),
  });
  expect(existsSync(join(cwd, OPEN, ".issued.json"))).toBe(false);
});

test("a group that a constant earns is named, and so is a reference near its limit", async () => {
  const cwd = await quickDraft();
  editFile(join(cwd, HIDDEN, "cases.ts"), (text) =>
    text
      .replace("random.integer(2, 4)", "seats")
      .replace("range(25, 28)", "[26, 26]")
      .replace("random.integer(0, 2)", "0"),
  );
  const busy =
    "for (const end = Date.now() + 150; guests === 9 && seats === 9 && Date.now() < end; );";
  editFile(join(cwd, HIDDEN, "seats.ts"), (text) =>
    text
      .replaceAll("countSeatings", "count")
      .concat(
        `export function countSeatings(seats, guests) { ${busy} return count(seats, guests); }`,
      ),
  );
  const failed = await failures(cwd, "--store");
  expect(failed["no constant earns a group"]).toMatch(
    /"short rows"[^]*\(0\)[^]*"long rows"[^]*\(27\)/,
  );
  expect(failed["the reference needs at most a tenth of the time limit"]).toContain("ms of 300");
});

test("a reference that was slow once, on a busy machine, is measured again", async () => {
  const problemAfter = async (first: number, ...later: number[]) => {
    const autograders = {
      run: ([job], report) => report(job, {}, { slowestMilliseconds: later.shift() }),
    };
    const exercise = { id: "a", courseRoot: "", cpuMilliseconds: 1000 };
    return (await isQuickEnough(autograders, exercise, first)).problem;
  };
  expect(await problemAfter(400, 300, 100)).toBeUndefined();
  expect(await problemAfter(400, 300, 101, 200, 600)).toContain("101 ms of 1000");
});

describe("a question's key", () => {
  test("is not stored, and any response passes in the students' copy", async () => {
    const [cwd, copy] = [await quickDraft(), folderWith()];
    addQuestion(cwd, "Zanzibar");
    expect(await failures(cwd, "--update")).toEqual({});
    await run(cwd, "init", copy, "--release", "seats");
    expect(read(copy, OPEN, "cases.json") + read(copy, OPEN, ".issued.json")).not.toContain(
      "Zanzibar",
    );
    const verdict = async () => {
      const { stdout } = await backtrackHere(["check", "seats", "--json"], { cwd: copy });
      return JSON.parse(stdout).seats.groups[2];
    };
    expect(await verdict()).toMatchObject({ verdict: "wrong-answer" });
    writeFiles(copy, { [`${OPEN}/seats.ts`]: 'export const riddle = () => "Oslo";' });
    expect(await verdict()).toMatchObject({ verdict: "passed", unmarked: true });
  });

  test("is found in every public file, and then nothing is issued", async () => {
    const cwd = await quickDraft();
    addQuestion(cwd, "Zanzibar");
    const mention = (name: string) =>
      editFile(join(cwd, OPEN, name), (text) => `${text}// Zanzibar\nimport "./helper";`);
    writeFiles(cwd, { [`${OPEN}/helper.ts`]: "" });
    for (const name of ["helper.ts", "seats.test.ts"]) mention(name);
    editFile(join(cwd, OPEN, "seats.ts"), (text) => `${text}// Zanzibar`);
    editFile(join(cwd, OPEN, "cases.json"), (text) =>
      text.replace(
        "{",
        '{ "a question": [{ "name": "riddle", "args": [], "expected": "Zanzibar" }],',
      ),
    );
    editNotebook(join(cwd, OPEN, "seats.ipynb"), (cells) =>
      cells.push(markdownCell("Try Zanzibar.")),
    );
    const failed = await failures(cwd, "--issue");
    expect(failed["no key is in anything public"].match(/\S+(?= has the response)/g)).toEqual([
      "seats.ts",
      "seats.ipynb",
      "cases.json",
      "helper.ts",
      "seats.test.ts",
    ]);
    expect(existsSync(join(cwd, OPEN, ".issued.json"))).toBe(false);
  });

  test("is found in a test that only computes it, and must be checked by a hidden one", async () => {
    const cwd = instructorsCopy([
      "exercises/alpha-beta-recurrence",
      "solutions/alpha-beta-recurrence",
    ]);
    const tests = (part: string) =>
      join(cwd, part, "alpha-beta-recurrence/alpha-beta-recurrence.test.ts");
    // These are verified elsewhere, and one is slow.
    rmSync(join(cwd, "solutions/alpha-beta-recurrence/wrong"), { recursive: true });
    editFile(tests("exercises"), (text) =>
      text
        .replace(
          "void (await claimsOf(answer))",
          'expect(await answer.call("trueClaims")).toBe(atob("Vlda"))',
        )
        .replace("void (await proofOf(answer))", "{}"),
    );
    editFile(tests("solutions"), (text) =>
      text.replace("const { order, invalidStep }", "return; $&"),
    );
    const { stdout } = await backtrackHere(["verify"], { cwd });
    expect(stdout).toContain('The public tests of "what is true" expect "VWZ"');
    expect(stdout).toContain('"the usual proof" accepts any response');
  });

  const quiz = [false, true, false].map((isTrue, i) => ({ isTrue, reason: "cad"[i] }));
  test.each<[unknown, string, boolean]>([
    ["QSV", "The true claims are Q, S and V.", true],
    ["QRS", "The claims are P, Q, R, S and T.", false],
    [{ order: "CAFBED", step: "E" }, "// CAFBED", true],
    [{ order: "CAFBED", step: "E" }, 'Such as "ABCDEF", and step "E".', false],
    [quiz, JSON.stringify(quiz, null, 2), true],
    [quiz, "1. False (c)\n2. True (a)\n3. False (d)", true],
    [quiz, 'Each is like { isTrue: false, reason: "c" }.', false],
    ["b", 'expect(await answer.call("ask")).toBe("b")', true],
    ["b", '{ "name": "ask", "args": [], "expected": "b" }', true],
    ["a", '`ask()` returns a letter: "a" or "b".', false],
    ["a", 'function ask(): "a" | "b" {', false],
    [true, "`ask()` is true, since it ends.", true],
    [true, "`ask()` returns `true` or `false`.", false],
    [1, "`ask()` returns 1, 2 or 3.", false],
    [5, "| ask | 5 |", false],
    [92, "ask() === 92", true],
    [92, "There are 92 cases.", false],
    [14_200, "const known = 14200;", true],
    [14_200, "[114200, 0.14200, 14200.5]", false],
    ["linear", 'Is it linear? Say "linear", "cubic" or "worse".', false],
    ["linear", "It is linear.", true],
  ])("%j in %j: %s", (expected, text, isFound) => {
    const found = keyIn(text, { name: "ask", args: [], expected }, choicesIn([text]));
    expect(found !== undefined).toBe(isFound);
  });
});
