// The rules read word for word, by trying every set of werewolves, and the common misreadings of
// them. It shares no code with the reference, and is fit for games of up to about 16 players.

export interface Game {
  wolves: number;
  lies: number;
  /** One for each player. */
  statements: number[];
}

/** One choice of werewolves, in descending order, and what follows from it. */
interface Casting {
  list: number[];
  liars: number[];
  lyingWolves: number;
}

export function inputText({ wolves, lies, statements }: Game): string {
  const lines = statements.map((said) => (said > 0 ? `+${said}` : `${said}`));
  return `${statements.length} ${wolves} ${lies}\n${lines.join("\n")}\n`;
}

export function cast(statements: number[], list: number[]): Casting {
  const isFalse = (said: number): boolean => said > 0 === list.includes(Math.abs(said));
  const liars = statements.flatMap((said, index) => (isFalse(said) ? [index + 1] : []));
  return { list, liars, lyingWolves: liars.filter((liar) => list.includes(liar)).length };
}

export function hasMixedWolves({ list, lyingWolves }: Casting): boolean {
  return lyingWolves > 0 && lyingWolves < list.length;
}

/** Every descending list of `size` players from 1 to `highest`, largest first. */
function lists(highest: number, size: number): number[][] {
  if (size === 0) return [[]];
  if (highest < size) return [];
  const withHighest = lists(highest - 1, size - 1).map((rest) => [highest, ...rest]);
  return [...withHighest, ...lists(highest - 1, size)];
}

function castings({ statements, wolves }: Game): Casting[] {
  return lists(statements.length, wolves).map((list) => cast(statements, list));
}

/** Every list that fits, largest first. */
export function fittingLists(game: Game): number[][] {
  return castings(game)
    .filter((casting) => casting.liars.length === game.lies && hasMixedWolves(casting))
    .map(({ list }) => list);
}

export function outputText(list: number[] | undefined): string {
  return list?.join(" ") ?? "No Solution";
}

/** What an answer with each mistake would give. The public autograder has a hint for each. */
export function mistakenOutputs(game: Game): Record<string, string> {
  const all = castings(game);
  const counted = all.filter(({ liars }) => liars.length === game.lies);
  const fitting = counted.filter(hasMixedWolves);
  const ignoringSelf = all.map(({ list, liars }): Casting => {
    const others = liars.filter((liar) => Math.abs(game.statements[liar - 1]) !== liar);
    return { list, liars: others, lyingWolves: others.filter((p) => list.includes(p)).length };
  });
  const picks = {
    smallest: fitting.at(-1),
    oneWolfLies: counted.find(({ lyingWolves }) => lyingWolves === 1),
    humansNeverLie: fitting.find(({ lyingWolves }) => lyingWolves === game.lies),
    allWolvesMayLie: counted.find(({ lyingWolves }) => lyingWolves > 0),
    noWolfNeedLie: counted.find(({ lyingWolves }) => lyingWolves < game.wolves),
    noWolfRule: counted.at(0),
    atMostLies: all.find((casting) => casting.liars.length <= game.lies && hasMixedWolves(casting)),
    selfAlwaysTrue: ignoringSelf.find((c) => c.liars.length === game.lies && hasMixedWolves(c)),
  };
  return {
    ascending: outputText(fitting.at(0)?.list.toReversed()),
    ...Object.fromEntries(
      Object.entries(picks).map(([name, pick]) => [name, outputText(pick?.list)]),
    ),
  };
}
