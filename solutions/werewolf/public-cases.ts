// The contents of exercises/werewolf/cases.json. A test compares the two; after a change here,
// `npm test -- --update` writes the file again.
import { Random } from "backtracking-course";
import * as games from "./games.js";
import { mistakenOutputs, type Game } from "./rules.js";

function withMistakes(game: Game): object {
  const { input, output } = games.solved(game);
  const differing = Object.entries(mistakenOutputs(game)).filter(([, given]) => given !== output);
  return { input, output, mistakes: Object.fromEntries(differing) };
}

export function publicCases(): Record<string, object[]> {
  const random = new Random("public");
  return {
    samples: games.SAMPLES.map(games.solved),
    "small games": games.smallGames(random).map(withMistakes),
    "ties and no solution": games.tiesAndNoSolution(random).map(withMistakes),
    "large games": games.largeGames(random).map(games.solved),
    "any legal game": games.hardGames(random).map(games.solved),
  };
}
