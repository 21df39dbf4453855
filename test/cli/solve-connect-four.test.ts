import { spawn } from "node:child_process";
import { once } from "node:events";
import { text as textOf } from "node:stream/consumers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkConnectFour, randomConnectFour } from "../../src/index.js";
import { readPositions } from "../../src/index.js";
import { Random } from "../../src/search/index.js";
import { backtrack, command } from "../support/project.js";

const read = (text: string) => readPositions(text, checkConnectFour);

const LAYOUTS: ((moves: string, score: number) => string)[] = [
  (moves) => moves,
  (moves, score) => `${moves} ${score}`,
  (moves, score) => `"${moves}";"${score}";`,
  (moves, score) => `  ${moves}.0\t${score}.0  # checked`,
  (moves, score) => `${moves}，${score}`.replace("-", "−"),
  (moves) => `[${moves.split("").join(", ")}]`,
];

test("positions are read back from any layout", () => {
  const positions = fc
    .tuple(fc.integer({ min: 3, max: 30 }), fc.nat())
    .map(([stones, seed]) => randomConnectFour(stones, new Random(seed)));
  fc.assert(
    fc.property(
      fc.array(positions, { minLength: 1, maxLength: 4 }),
      fc.integer({ min: -18, max: 18 }),
      fc.constantFrom(...LAYOUTS),
      fc.constantFrom("", "moves,score\n", "Week 10, 2027\n\n", "第 3 题\n"),
      fc.constantFrom("\n", "\r\n", "\r"),
      (list, score, layout, title, end) => {
        const text = `\uFEFF${title}${list.map((moves) => layout(moves, score)).join("\n")}\n\n`;
        expect(read(text.replaceAll("\n", end))).toEqual(list);
      },
    ),
  );
});

test.each([
  ["44\n4444444 0", "Line 2: move 7 is in column 4, which is full"],
  ["1212121", "Line 1: move 7 makes four in a row, so the game is over"],
  ["4480", 'Line 1: move 3 is "8", but the columns are 1 to 7'],
  ["44\nl23", 'Line 2: move 1 is "l"'],
  ["l2345\n44", "a title or a position"],
  ["Position: 445\n44", "a title or a position"],
  ["Game 4453\n44", "a title or a position"],
  ["moves,score\n,4", "Line 2: there is a score, but"],
  ["moves,score\nNaN,4\n44,1", 'Line 2: move 1 is "N"'],
  ["4 4", "Write 44 or 4"],
  ["4453 2211", "is not a position"],
  ["2.74552E+14,0", "a spreadsheet has rounded"],
  ["moves\n", "no position"],
])("%j is refused with the cause", (text, message) => {
  expect(() => read(text)).toThrow(message);
});

test("the command prints its own score for each line, and reads what it prints", async () => {
  const stdout = "4455 18\n44553 -18\n445532 18\n";
  for (const input of ["4455\n44553 0\n4 4 5 5 3 2", stdout]) {
    expect(await backtrack(["solve", "connect-four"], { input })).toEqual({
      code: 0,
      stdout,
      stderr: "",
    });
  }
});

test("the command solves nothing if any line is bad", async () => {
  expect(await backtrack(["solve", "connect-four"], { input: "4455\n4444444" })).toEqual({
    code: 2,
    stdout: "",
    stderr: "Line 2: move 7 is in column 4, which is full.\n",
  });
});

// On Windows, a signal sent by another process cannot be caught.
test.skipIf(process.platform === "win32")(
  "a long job shows progress, and Ctrl-C keeps its results",
  async () => {
    const child = spawn(process.execPath, [command, "solve", "connect-four"]);
    child.stdin.end("4455\n1\n");
    const stdout = textOf(child.stdout);
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
      if (!child.killed && /\d nodes searched and 1\/2 positions solved/.test(stderr))
        child.kill("SIGINT");
    });
    expect(await once(child, "close")).toEqual([130, null]);
    expect(await stdout).toBe("4455 18\n");
    expect(stderr).toMatch(/Stopped. 1 of 2 positions were printed.\n$/);
  },
);
