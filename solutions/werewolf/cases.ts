import { range } from "backtracking-course";
import type { Case, Generators, SmallInputs } from "backtracking-course/autograder";
import * as games from "./games.js";
import type { Game } from "./rules.js";

export const generators: Generators = {
  samples: (): Case[] => games.SAMPLES.map(games.solved),
  "small games": (random) => games.smallGames(random).map(games.solved),
  "ties and no solution": (random) => games.tiesAndNoSolution(random).map(games.solved),
  "large games": (random) => games.largeGames(random).map(games.solved),
  "any legal game": (random) => games.hardGames(random).map(games.solved),
};

export const small: SmallInputs<Game> = {
  inputs: (random) =>
    range(5, 10).flatMap((players) => range(1, 30).map(() => games.randomGame(random, players))),
  simpler: games.simplerGames,
  solved: games.solved,
};
