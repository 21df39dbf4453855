// The reference answer; explanation.md tells how it works.

interface Game {
  players: number;
  wolves: number;
  lies: number;
  /** What each player says. Players count from 1, so index 0 is unused. */
  says: number[];
  /** How many statements about each player are lies if that player is a werewolf, or is human. */
  liesIfWolf: number[];
  liesIfHuman: number[];
}

/** Roles that are settled before the search: true for a werewolf. */
type Fixed = ReadonlyMap<number, boolean>;

export function solve(input: string): string {
  return largestList(parse(input))?.join(" ") ?? "No Solution";
}

function parse(input: string): Game {
  const [players, wolves, lies, ...statements] = input.trim().split(/\s+/).map(Number);
  const says = [0, ...statements];
  const [liesIfWolf, liesIfHuman] = [says.map(() => 0), says.map(() => 0)];
  for (const said of statements) (said > 0 ? liesIfWolf : liesIfHuman)[Math.abs(said)]++;
  return { players, wolves, lies, says, liesIfWolf, liesIfHuman };
}

/**
 * Branch and bound. The largest list with the right counts is the answer, unless its werewolves
 * all lie or all tell the truth. Then some player must be the werewolf who does the opposite: try
 * each as that witness. Two witnesses settle both rules, so this goes at most two levels deep.
 */
function largestList(game: Game): number[] | undefined {
  const table = new Table(game);
  let best: number[] | undefined;

  function search(fixed: Fixed): void {
    const list = table.largestWithRightCounts(fixed);
    if (!list || (best && !isLarger(list, best))) return;
    const isWolf = new Set(list);
    const lying = list.filter(
      (wolf) => game.says[wolf] > 0 === isWolf.has(Math.abs(game.says[wolf])),
    );
    if (lying.length > 0 && lying.length < list.length) {
      best = list;
      return;
    }
    for (let witness = game.players; witness >= 1; witness--) {
      const roles = withWitness(fixed, witness, game.says[witness], lying.length === 0);
      if (roles) search(roles);
    }
  }

  search(new Map());
  return best;
}

/** Adds the roles that make `witness` a lying, or a truthful, werewolf; undefined on a clash. */
function withWitness(
  fixed: Fixed,
  witness: number,
  said: number,
  lies: boolean,
): Fixed | undefined {
  const roles = new Map(fixed);
  const needed: [number, boolean][] = [
    [witness, true],
    [Math.abs(said), said > 0 === lies],
  ];
  for (const [player, isWolf] of needed) {
    if (roles.get(player) === !isWolf) return undefined;
    roles.set(player, isWolf);
  }
  return roles;
}

function isLarger(list: number[], other: number[]): boolean {
  const at = list.findIndex((player, i) => player !== other[i]);
  return at >= 0 && list[at] > other[at];
}

/** For players 1…k with w werewolves among them: which numbers of lies can be told about them? */
class Table {
  /** Each set of numbers is a row of bits, in 32-bit words. */
  private readonly words: number;
  private readonly bits: Int32Array;
  /** Players who are spoken of alike are interchangeable, so one failure stands for many. */
  private readonly hopeless = new Set<string>();

  constructor(private readonly game: Game) {
    this.words = (game.lies >> 5) + 1;
    this.bits = new Int32Array((game.players + 1) * (game.wolves + 1) * this.words);
  }

  /** The largest list with M werewolves and L lies, whoever tells them. */
  largestWithRightCounts(fixed: Fixed): number[] | undefined {
    const { players, liesIfWolf, liesIfHuman } = this.game;
    let { wolves, lies } = this.game;
    const kinds = [...fixed].map(([k, isWolf]) => [liesIfWolf[k], liesIfHuman[k], isWolf].join());
    const kind = kinds.toSorted().join(" ");
    if (this.hopeless.has(kind)) return undefined;
    this.fill(fixed);
    if (!this.canReach(players, wolves, lies)) {
      this.hopeless.add(kind);
      return undefined;
    }
    // The table never lets a choice be regretted, so the search walks straight to its answer.
    const list: number[] = [];
    for (let k = players; k >= 1; k--) {
      if (fixed.get(k) !== false && this.canReach(k - 1, wolves - 1, lies - liesIfWolf[k])) {
        list.push(k);
        wolves--;
        lies -= liesIfWolf[k];
      } else {
        lies -= liesIfHuman[k];
      }
    }
    return list;
  }

  private fill(fixed: Fixed): void {
    const { players, wolves, liesIfWolf, liesIfHuman } = this.game;
    this.bits.fill(0);
    this.bits[0] = 1;
    for (let k = 1; k <= players; k++) {
      // With fewer werewolves than this, the players above k could not make up the number.
      const fewest = Math.max(0, wolves - (players - k));
      const most = Math.min(k, wolves);
      if (fixed.get(k) !== true) this.addShifted(k, fewest, most, 0, liesIfHuman[k]);
      if (fixed.get(k) !== false) this.addShifted(k, Math.max(fewest, 1), most, 1, liesIfWolf[k]);
    }
  }

  /** Whatever players 1…k − 1 can reach, players 1…k can, with more werewolves and more lies. */
  private addShifted(k: number, from: number, to: number, wolves: number, lies: number): void {
    const { bits, words } = this;
    const [skip, shift] = [lies >> 5, lies & 31];
    for (let w = from; w <= to; w++) {
      const [source, target] = [this.row(k - 1, w - wolves), this.row(k, w)];
      let carry = 0;
      for (let word = skip; word < words; word++) {
        const value = bits[source + word - skip];
        bits[target + word] |= (value << shift) | carry;
        carry = shift === 0 ? 0 : value >>> (32 - shift);
      }
    }
  }

  private canReach(k: number, wolves: number, lies: number): boolean {
    if (wolves < 0 || lies < 0) return false;
    return ((this.bits[this.row(k, wolves) + (lies >> 5)] >>> (lies & 31)) & 1) === 1;
  }

  private row(k: number, wolves: number): number {
    return (k * (this.game.wolves + 1) + wolves) * this.words;
  }
}
