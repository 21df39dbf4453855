import { range, type Random } from "backtracking-course";
import {
  until,
  withoutOne,
  type Case,
  type Generators,
  type SmallInputs,
} from "backtracking-course/autograder";
import { analyse } from "./nim.js";
import { analyse as hurrying } from "./wrong/loser-hurries.js";

type Game = Parameters<typeof analyse>[0];

/** Untimed, any move that keeps the result is accepted; timed, it must keep the plies too. */
function solved(game: Game, isTimed = false): Case {
  const { wins, plies } = analyse(game);
  const moves = game.piles.flatMap((size, pile) =>
    game.takes
      .filter((take) => {
        if (take > size) return false;
        const reply = analyse({ ...game, piles: game.piles.with(pile, size - take) });
        return reply.wins !== wins && (!isTimed || reply.plies === plies - 1);
      })
      .map((take) => `${pile} ${take}`),
  );
  return { name: "analyse", args: [game], expected: { wins, ...(isTimed && { plies }), moves } };
}

function randomGame(
  random: Random,
  piles: number,
  least: number,
  most: number,
  misere: boolean,
): Game {
  const takes = random.shuffled(range(1, 5)).slice(0, random.integer(2, 3));
  return { piles: range(1, piles).map(() => random.integer(least, most)), takes, misere };
}

/** Wins and losses by turns, so that no constant is right. */
function balanced(count: number, make: (index: number) => Game): Game[] {
  return range(0, count - 1).map((i) =>
    until(
      () => make(i),
      (game) => analyse(game).wins === (i % 2 === 0),
    ),
  );
}

function misereGame(random: Random, i: number): Game {
  // Some of these have the same winner as in normal play.
  const isAlike = (game: Game): boolean =>
    analyse(game).wins === analyse({ ...game, misere: false }).wins;
  return until(
    () => randomGame(random, 1 + (i >> 1), 0, 4, true),
    (game) => i < 2 || i > 3 || isAlike(game),
  );
}

function slowGame(random: Random, i: number): Game {
  const make = (): Game => randomGame(random, 2, 1, 5 + (i >> 1), i % 3 === 0);
  return until(make, (game) => hurrying(game).plies !== analyse(game).plies);
}

/** Under two thousand positions, and many billions of ways through them. */
function largeGame(random: Random, misere: boolean): Game {
  const piles = [random.integer(14, 16), random.integer(14, 16), random.integer(3, 4)];
  return { piles: random.shuffled(piles), takes: [1, random.integer(2, 3)], misere };
}

export const generators: Generators = {
  "one pile": (random) =>
    balanced(6, (i) => randomGame(random, 1, 2 * i, 2 * i + 5, false)).map((game) => solved(game)),
  "several piles": (random) =>
    balanced(6, (i) => randomGame(random, 2 + (i >> 2), 1, 5, false)).map((game) => solved(game)),
  misère: (random) => balanced(6, (i) => misereGame(random, i)).map((game) => solved(game)),
  "quickest win, slowest loss": (random) =>
    balanced(4, (i) => slowGame(random, i)).map((game) => solved(game, true)),
  "large piles": (random) => [false, true].map((misere) => solved(largeGame(random, misere), true)),
};

export const small: SmallInputs<Game> = {
  inputs: (random) =>
    range(1, 6).flatMap((most) =>
      range(0, 11).map((i) => randomGame(random, 1 + (i % 2), 0, most, i > 5)),
    ),
  simpler: (game) =>
    [
      ...withoutOne(game.piles).map((piles) => ({ ...game, piles })),
      ...withoutOne(game.takes).map((takes) => ({ ...game, takes })),
      ...game.piles.map((size, i) => ({ ...game, piles: game.piles.with(i, size - 1) })),
    ].filter(({ piles, takes }) => piles.length * takes.length > 0 && Math.min(...piles) >= 0),
  solved: (game) => solved(game),
};
