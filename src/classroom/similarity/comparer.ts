// Finds answers that look alike, by Dolos's fingerprints of runs of their tokens. Code that the
// course gave out counts for nothing. The work is linear in the class.
import { WinnowFilter } from "@dodona/dolos-core";
import { digest } from "../../course/disk/digest.js";
import { grouped } from "../grouped.js";
import { shapeOf } from "./code-shape.js";

/** Each run of this many tokens is one fingerprint. */
const RUN = 12;
/** Less code in common, about 60 tokens, cannot be told from chance. */
const FEWEST_SHARED = 50;
const THRESHOLD = 0.8;
/** Of all who share a fingerprint, only this many are looked at, and the likeliest compared. */
const NEIGHBOURS = 12;
const COMPARED = 6;

interface Match {
  /** Places in the published answers followed by the class's. The second is the later. */
  first: number;
  second: number;
  /** How much of the shorter is in the longer, from 0 to 1. */
  similarity: number;
}

export class Comparer {
  private readonly given: Set<number>;

  /** `given` is the code that every student had. */
  constructor(given: readonly string[]) {
    this.given = new Set(given.flatMap((code) => runsOf(code).map(({ hash }) => hash)));
  }

  /**
   * The groups of answers that are joined by suspicious likenesses. Each has the matches that hold
   * it together, and each answer's match with the published one that is most like it.
   */
  rings(published: readonly string[], answers: Iterable<string>): Match[][] {
    const prints = published.map((source) => Uint32Array.from(this.printsOf(source)));
    const [index, groups, matches] = [new Index(), new Groups(), [] as Match[]];
    for (const source of answers) {
      const own = this.printsOf(source);
      const second = prints.push(Uint32Array.from(own).toSorted()) - 1;
      if (own.size < FEWEST_SHARED) continue;
      const alike = [...published.keys(), ...index.add(second, prints[second])]
        .map((first) => ({ first, ...overlap(prints[first], own) }))
        .filter(({ shared, similarity }) => shared >= FEWEST_SHARED && similarity >= THRESHOLD)
        .toSorted(
          (a, b) =>
            b.shared - a.shared ||
            prints[a.first].length - prints[b.first].length ||
            a.first - b.first,
        );
      const origin = alike.find(({ first }) => first < published.length);
      for (const each of alike) {
        const { first, similarity } = each;
        if (first < published.length && each !== origin) continue;
        if (groups.join(first, second) || each === origin)
          matches.push({ first, second, similarity });
      }
    }
    return groups.split(matches);
  }

  /** The numbers of the lines of `source` that have a counterpart in `other`. */
  sharedLines(source: string, other: string): Set<number> {
    const theirs = this.printsOf(other);
    const isShared = new Uint8Array(source.length);
    for (const { hash, places } of runsOf(source)) {
      if (theirs.has(hash)) for (const at of places()) isShared[at] = 1;
    }
    const lines = new Set<number>();
    for (let [at, line] = [0, 1]; at < source.length; at++) {
      if (isShared[at]) lines.add(line);
      if (source[at] === "\n") line++;
    }
    return lines;
  }

  private printsOf(source: string): Set<number> {
    return new Set(
      runsOf(source)
        .map(({ hash }) => hash)
        .filter((hash) => !this.given.has(hash)),
    );
  }
}

function runsOf(source: string): { hash: number; places(): number[] }[] {
  const tokens = shapeOf(source);
  const runs = new WinnowFilter(RUN, 1).fingerprints(tokens.map(({ kind }) => kind));
  return runs.map(({ hash, start, stop }) => ({
    hash,
    places: () => tokens.slice(start, stop + 1).map(({ at }) => at),
  }));
}

function overlap(
  one: Uint32Array,
  other: ReadonlySet<number>,
): { shared: number; similarity: number } {
  const shared = one.reduce((count, hash) => count + Number(other.has(hash)), 0);
  return { shared, similarity: shared / Math.min(one.length, other.size) };
}

/** Who has each fingerprint. */
class Index {
  private readonly holders = new Map<number, number[]>();
  private readonly firstWithAll = new Map<string, number>();

  /** Returns the earlier answers that share the most, where a rare fingerprint counts for more. */
  add(answer: number, prints: Uint32Array): number[] {
    // A twin is found even if each of its fingerprints is common, and has nothing to add.
    const all = digest(prints.join());
    const twin = this.firstWithAll.get(all);
    if (twin !== undefined) return [twin];
    this.firstWithAll.set(all, answer);
    const votes = new Map<number, number>();
    for (const hash of prints) {
      const list = this.holders.get(hash) ?? this.holders.set(hash, []).get(hash)!;
      for (const other of list) votes.set(other, (votes.get(other) ?? 0) + 1 / list.length);
      if (list.length < NEIGHBOURS) list.push(answer);
    }
    return [...votes]
      .toSorted(([, a], [, b]) => b - a)
      .slice(0, COMPARED)
      .map(([other]) => other);
  }
}

/** Union-find. */
class Groups {
  private readonly parents = new Map<number, number>();

  /** False if they were in one group already. */
  join(one: number, other: number): boolean {
    const [low, high] = [this.rootOf(one), this.rootOf(other)].toSorted((a, b) => a - b);
    if (low !== high) this.parents.set(high, low);
    return low !== high;
  }

  split(matches: readonly Match[]): Match[][] {
    return [...grouped(matches, ({ first }) => this.rootOf(first)).values()];
  }

  private rootOf(member: number): number {
    let root = member;
    while (this.parents.has(root)) root = this.parents.get(root)!;
    if (root !== member) this.parents.set(member, root);
    return root;
  }
}
