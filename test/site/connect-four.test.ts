// What the board of lecture 10 says, with an engine whose moves the test dictates.
import { expect, test } from "vitest";
import { randomConnectFour, Random } from "../../dist/index.js";
import { Match, type Engine } from "../../src/site/live/connect-four/match.js";
import { NEW_GAME } from "../../src/site/pages/connect-four.js";

function matchWith(replyTo: Engine["replyTo"]) {
  const seen = { state: NEW_GAME };
  return { seen, match: new Match({ replyTo, stop() {} }, (state) => (seen.state = state)) };
}

/** The state after these moves. The engine claims `score` for each of its own. */
async function after(moves: string, score: number, engineStarts = false) {
  const { seen, match } = matchWith(async ({ length }) => ({ column: +moves[length], score }));
  await match.restart(engineStarts);
  for (let at = Number(engineStarts); at < moves.length; at += 2) await match.play(+moves[at]);
  return seen.state;
}

test.each([
  ["4455", -18, false, "you win in 2 moves."],
  ["445566", -18, false, "you win in 1 move."],
  ["44553", 18, true, "the engine wins in 1 move."],
  ["71727", -18, true, "you win in 2 moves."],
  ["44", 0, false, "the game is a draw."],
  ["1212121", 0, false, "You played column 1. You have won!"],
  [randomConnectFour(42, new Random(1)), 0, false, "so it is a draw."],
])("after %s, with a score of %i", async (moves, score, engineStarts, news) => {
  expect(await after(moves, score, engineStarts)).toMatchObject({
    position: moves,
    news: expect.stringContaining(news),
  });
});

test("a full column takes no stone", async () => {
  expect(await after("4444444", 0)).toMatchObject({
    position: "444444",
    news: "Column 4 is full. Choose another.",
    isYourMove: true,
  });
});

test("while the engine thinks a click is ignored, and a reply after Take back is dropped", async () => {
  const answers: (() => void)[] = [];
  const { seen, match } = matchWith(
    () => new Promise((answer) => answers.push(() => answer({ column: 4, depth: 1 }))),
  );
  const turn = match.play(1);
  await match.play(2);
  expect(seen.state.position).toBe("1");
  match.takeBack();
  answers[0]();
  await turn;
  expect(seen.state).toMatchObject({ position: "", isYourMove: true, canTakeBack: false });
});

test("if the engine cannot be loaded, the reader is told, and may move again", async () => {
  const { seen, match } = matchWith(() => Promise.reject(new Error("No engine.")));
  await match.play(1);
  expect(seen.state).toMatchObject({
    position: "",
    news: "No engine. Play again.",
    isYourMove: true,
  });
});
