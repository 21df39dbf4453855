// Makes the games of each group, public and hidden alike, from a source of random numbers.
import { range, type Random } from "backtracking-course";
import { until, type Case } from "backtracking-course/autograder";
import {
  cast,
  fittingLists,
  hasMixedWolves,
  inputText,
  mistakenOutputs,
  outputText,
  type Game,
} from "./rules.js";
import { solve } from "./werewolf.js";

export const SAMPLES: Game[] = [
  { wolves: 2, lies: 2, statements: [-2, 3, -4, 5, 4] },
  { wolves: 2, lies: 3, statements: [-2, 3, -4, 5, 4, -3] },
  { wolves: 2, lies: 5, statements: [-2, 3, -4, 5, 4, 6] },
];

/** Small games are answered by trying everything, so that they do not rest on the reference. */
export function solved(game: Game): Case {
  const input = inputText(game);
  const isSmall = game.statements.length <= 12;
  const expected = isSmall ? outputText(fittingLists(game)[0]) : solve(input);
  return { name: "solve", args: [input], expected };
}

function bySize(games: Game[]): Game[] {
  return games.toSorted((a, b) => a.statements.length - b.statements.length);
}

function signed(random: Random, players: number[]): number[] {
  return players.map((player) => random.pick([player, -player]));
}

export function randomGame(random: Random, players: number): Game {
  const about = range(1, players).map(() => random.integer(1, players));
  const [wolves, lies] = [random.integer(2, players - 1), random.integer(1, players - 1)];
  return { wolves, lies, statements: signed(random, about) };
}

/** Games of the wanted kind, with one more for each mistake that would get them wrong. */
function telling(random: Random, isWanted: (fits: number) => boolean, mistakes: string[]): Game[] {
  const make = (players: number, mistake?: string): Game =>
    until(
      () => randomGame(random, players),
      (game) => {
        const fits = fittingLists(game);
        if (!isWanted(fits.length)) return false;
        return !mistake || mistakenOutputs(game)[mistake] !== outputText(fits[0]);
      },
    );
  const aimed = mistakes.map((mistake) => make(random.integer(5, 6), mistake));
  return [...aimed, ...[5, 7, 10].map((players) => make(players))];
}

const MISREAD_RULES = ["allWolvesMayLie", "noWolfNeedLie", "atMostLies", "selfAlwaysTrue"];

/** Each has exactly one answer. */
export function smallGames(random: Random): Game[] {
  const mistakes = [...MISREAD_RULES, "oneWolfLies", "humansNeverLie"];
  return bySize(telling(random, (fits) => fits === 1, mistakes));
}

export function tiesAndNoSolution(random: Random): Game[] {
  return bySize([
    ...telling(random, (fits) => fits > 1, ["smallest", "oneWolfLies", "humansNeverLie"]),
    ...telling(random, (fits) => fits === 0, MISREAD_RULES),
  ]);
}

/**
 * Far too many lists to enumerate, but a tiny tree for any search that stops at too many lies:
 * there are few lies, and each player is spoken of once, by someone numbered close by. So the
 * tree is small in either direction, whether a lie is counted early or only once its teller has a
 * role, and no grade hangs on a choice of that kind.
 */
export function largeGames(random: Random): Game[] {
  const sizes = [
    [40, 2],
    [44, 2],
    [48, 2],
    [80, 1],
    [100, 1],
  ];
  const games = sizes.map(([players, lies]) => plantedGame(random, players, lies));
  // With one lie, the werewolves are one more or one fewer than the players accused.
  const unsolvable = plantedGame(random, 60, 1);
  return bySize([...games, { ...unsolvable, wolves: unsolvable.wolves + 1 }]);
}

function plantedGame(random: Random, players: number, lies: number): Game {
  const everyone = range(1, players);
  const about = range(0, players / 4 - 1).flatMap((table) =>
    random.shuffled(everyone.slice(4 * table, 4 * table + 4)),
  );
  for (;;) {
    const list = random.shuffled(everyone).slice(0, random.integer(players / 2 - 3, players / 2));
    const liars = random.shuffled(everyone).slice(0, lies);
    const statements = about.map((k, i) => (list.includes(k) === liars.includes(i + 1) ? k : -k));
    // With these accused, the largest lists, which an enumeration tries first, are all wrong.
    const cleared = statements.filter((said) => said > players - 8).length;
    if (cleared >= 5 && hasMixedWolves(cast(statements, list))) {
      return { wolves: list.length, lies, statements };
    }
  }
}

/** Games of 100 players, each kind fatal to some prune that is not quite enough. */
export function hardGames(random: Random): Game[] {
  const everyone = range(1, 100);
  const near = (value: number): number => value + random.integer(-8, 8);
  const pairs = signed(random, random.shuffled(everyone).slice(0, 50)).flatMap((k) => [k, k]);
  const hubs = random.shuffled(everyone).slice(0, 4);
  const modest = near(55);
  const accusing = everyone.map((k) => -k);
  const boasting = random.integer(1, 30);
  const ring = signed(
    random,
    everyone.map((k) => (k % 100) + 1),
  );
  const ringLies = cast(ring, range(1, 50)).liars.length;
  return [
    // Lies come in twos, so an odd number is out of reach.
    { wolves: near(55), lies: near(50) | 1, statements: pairs },
    // The counts are right whoever the werewolves are, but none of them lies; or all do.
    { wolves: modest, lies: 100 - modest, statements: accusing },
    { wolves: modest, lies: modest, statements: everyone },
    // Only one low-numbered player can be the lying werewolf, or the truthful one.
    { wolves: modest, lies: 101 - modest, statements: accusing.with(boasting - 1, boasting) },
    { wolves: modest, lies: modest - 1, statements: everyone.with(boasting - 1, -boasting) },
    // That player could be the one, were it not for the count of lies.
    { wolves: modest, lies: 99 - modest, statements: accusing.with(boasting - 1, boasting) },
    { wolves: modest, lies: modest + 1, statements: everyone.with(boasting - 1, -boasting) },
    ...range(1, 2).map(() => ({ ...randomGame(random, 100), wolves: near(50), lies: near(24) })),
    { ...randomGame(random, 100), wolves: random.integer(2, 4), lies: near(50) },
    { ...randomGame(random, 100), wolves: random.integer(90, 99), lies: near(50) },
    { wolves: 50, lies: ringLies + 1, statements: ring },
    {
      wolves: near(50),
      lies: near(50),
      statements: signed(
        random,
        everyone.map(() => random.pick(hubs)),
      ),
    },
  ];
}

/** Legal games a little smaller than `game`: a player fewer, a werewolf fewer, or a lie fewer. */
export function simplerGames(game: Game): Game[] {
  const { wolves, lies, statements } = game;
  const without = (gone: number): number[] =>
    statements
      .filter((_, index) => index + 1 !== gone)
      .map((said) => (Math.abs(said) >= Math.max(gone, 2) ? said - Math.sign(said) : said));
  const casts = [...range(1, statements.length).map(without), statements];
  return casts
    .flatMap((rest) =>
      [wolves - 1, wolves].flatMap((m) =>
        [lies - 1, lies].map((l): Game => ({ wolves: m, lies: l, statements: rest })),
      ),
    )
    .slice(0, -1)
    .filter(isLegal);
}

export function isLegal({ wolves, lies, statements: { length: players } }: Game): boolean {
  return players >= 5 && wolves >= 2 && wolves < players && lies >= 1 && lies < players;
}
