import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as games from "../../solutions/werewolf/games.js";
import {
  cast,
  fittingLists,
  hasMixedWolves,
  inputText,
  outputText,
} from "../../solutions/werewolf/rules.js";
import { solve } from "../../solutions/werewolf/werewolf.js";
import { solve as solveByPruning } from "../../solutions/werewolf/wrong/ordinary-pruning.js";
import { Random, range } from "../../src/search/index.js";

/** Random games seldom need a witness, so many players speak of themselves or of player 1. */
function awkwardGame(seed: number, players: number) {
  const random = new Random(seed);
  const game = games.randomGame(random, players);
  const statements = game.statements.map(
    (said, i) => Math.sign(said) * random.pick([Math.abs(said), i + 1, 1]),
  );
  return { ...game, statements };
}

test("the samples", () => {
  expect(games.SAMPLES.map((game) => solve(inputText(game)))).toEqual([
    "4 1",
    "6 4",
    "No Solution",
  ]);
});

test("the reference agrees with trying every list", () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 5, max: 10 }), (seed, players) => {
    const game = awkwardGame(seed, players);
    expect(solve(inputText(game))).toBe(outputText(fittingLists(game)[0]));
  });
  fc.assert(property, { numRuns: 3000 });
});

test("on 100 players it finds a list that fits, no smaller than one known to fit", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const { statements, wolves } = awkwardGame(seed, 100);
      const list = new Random(seed)
        .shuffled(range(1, 100))
        .slice(0, wolves)
        .toSorted((a, b) => b - a);
      const known = cast(statements, list);
      const game = { statements, wolves, lies: known.liars.length };
      fc.pre(hasMixedWolves(known) && games.isLegal(game));
      const found = cast(statements, solve(inputText(game)).split(" ").map(Number));
      expect([found.list.length, found.liars.length, hasMixedWolves(found)]).toEqual([
        wolves,
        game.lies,
        true,
      ]);
      expect(found.list.map((k, i) => k - list[i]).find(Boolean) ?? 1).toBeGreaterThan(0);
    }),
  );
});

test.each(range(1, 10))(
  "seed %i makes legal games, and ordinary pruning solves the large",
  (seed) => {
    const random = new Random(seed);
    const large = games.largeGames(random);
    const others = [games.smallGames, games.tiesAndNoSolution, games.hardGames].flatMap((make) =>
      make(random),
    );
    const all = [...large, ...others, ...others.slice(-20, -14).flatMap(games.simplerGames)];
    const speaksOfNobody = ({ statements }: (typeof all)[0]) =>
      statements.some((said) => said === 0 || Math.abs(said) > statements.length);
    expect(all.filter((game) => !games.isLegal(game) || speaksOfNobody(game))).toEqual([]);
    expect(large.map(inputText).map(solveByPruning)).toEqual(large.map(inputText).map(solve));
  },
);
