// The hidden autograder: new games for each group, made from solutions/seed.txt.
import { range } from "backtracking-course";
import {
  autograder,
  failOnSmallest,
  perSeed,
  type Answer,
  type Random,
} from "backtracking-course/autograder";
import { expectOutputs, publicTests } from "../../exercises/werewolf/werewolf.test.js";
import * as games from "./games.js";
import type { Game } from "./rules.js";

function solves(make: (random: Random) => Game[]) {
  const casesFor = perSeed((random) => make(random).map(games.solved));
  return (answer: Answer, seed: string) => expectOutputs(answer, casesFor(seed));
}

const smallestFirst = perSeed((random) =>
  range(5, 10).flatMap((players) => range(1, 30).map(() => games.randomGame(random, players))),
);

autograder(import.meta.url, {
  after: publicTests,
  groups: {
    "small games": solves(games.smallGames),
    "ties and no solution": solves(games.tiesAndNoSolution),
    "large games": solves(games.largeGames),
    "any legal game": solves(games.hardGames),
  },
  findSmallFailure: (answer) =>
    failOnSmallest(smallestFirst("feedback"), games.simplerGames, (game) =>
      expectOutputs(answer, [games.solved(game)]),
    ),
});
