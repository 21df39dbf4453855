// Lecture 10's own cells for playing the engine, used as a reader would use them.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { joined, readNotebook } from "../../dist/course/ipynb.js";
import { sharedKernel } from "../support/kernel.js";
import { root } from "../support/project.js";

const { shown } = sharedKernel({ cwd: root });

beforeAll(async () => {
  const { cells } = readNotebook(join(root, "notebooks/10-a-real-game.ipynb"));
  const code = cells.filter((cell) => cell.cell_type === "code").map((cell) => joined(cell.source));
  await shown(code[0], ...code.filter((source) => /function (bestColumn|play)\(/.test(source)));
});

test("the one winning column wins in just as many moves as were promised", async () => {
  const hints = await shown("restart()", "hint()");
  expect(hints.match(/^.*you win.*$/gm)).toEqual(["5: you win in 7 moves"]);
  for (const left of [6, 5, 4, 3, 2, 1]) {
    expect(await shown("play(bestColumn(turns.at(-1)!))")).toContain(`you win in ${left} move`);
  }
  expect(await shown("play(bestColumn(turns.at(-1)!))")).toContain("You have won!");
  expect(await shown("play(1)")).toContain("The game is over.");
  expect(await shown("takeBack()")).toContain("you win in 1 move.");
});

test("the engine finishes a won game, also against blue", async () => {
  expect(await shown('restart("44553")')).toMatch(/You are blue[^]*the engine wins in 1 move\./);
  expect(await shown("play(2)")).toMatch(/replied 6\.\nThe engine has won\./);
});

test.each([
  ["play(8)", "You cannot play 8. Choose from 1, 2, 3, 4, 5, 6, 7."],
  ["play(6); play(6)", "You cannot play 6."],
  ["takeBack()", "There is no move to take back."],
  ['restart("4444444")', "move 7 is in column 4, which is full"],
])("%s gets a friendly answer", async (call, answer) => {
  expect(await shown("restart()", call)).toContain(answer);
});
