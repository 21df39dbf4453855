import * as fc from "fast-check";
import { expect, test } from "vitest";
import { randomConnectFour } from "../../src/fast/connect-four/random-position.js";
import { checkConnectFour } from "../../src/games/index.js";
import { readPositions } from "../../src/reading/index.js";
import { Random } from "../../src/search/index.js";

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
