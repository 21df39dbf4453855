// Finds answers that look alike, by Dolos's winnowing of their tokens. Names, comments and spacing
// count for nothing, nor does code that the course gave out. The work is linear in the class.
import { WinnowFilter } from "@dodona/dolos-core";
import { codeTokens } from "./tokens.js";

/** A run of this many tokens is one fingerprint, and one in every WINDOW runs is kept. */
const RUN = 17;
const WINDOW = 6;
/** Less code of one's own than about 90 tokens cannot be told from chance. */
const FEWEST_PRINTS = 20;
const THRESHOLD = 0.7;
/** Of all who share a fingerprint, only this many are looked at, and the likeliest compared. */
const NEIGHBOURS = 12;
const COMPARED = 6;

const KEYWORDS = new Set(
  `break case catch class continue default delete do else false finally for function if in
  instanceof interface new null of return switch this throw true try type typeof undefined while
  yield`.split(/\s+/),
);
/** What a formatter or a habit changes. */
const STYLE = /^(;|export)$/;

interface Print {
  hash: number;
  firstLine: number;
  lastLine: number;
}

function printsOf(source: string, window: number): Print[] {
  const tokens = [...codeTokens(source)].filter(({ value }) => !STYLE.test(value));
  const kinds = tokens.map(({ type, value }, i) => {
    if (type === "Punctuator" || KEYWORDS.has(value)) return value;
    return /^(const|let|var)$/.test(value) && tokens[i - 1]?.value !== "." ? "let" : type;
  });
  return new WinnowFilter(RUN, window).fingerprints(kinds).map(({ hash, start, stop }) => {
    return { hash, firstLine: tokens[start].line, lastLine: tokens[stop].line };
  });
}

export interface Match {
  /** Places in the list of answers. */
  first: number;
  second: number;
  similarity: number;
}

export class Comparer {
  private readonly given: Set<number>;

  /** `given` is the code that every student had: the starter, and the lectures' cells. */
  constructor(given: readonly string[]) {
    this.given = new Set(given.flatMap((code) => printsOf(code, 1).map(({ hash }) => hash)));
  }

  /** For each answer, the earlier one that is most like it, if that is suspiciously alike. */
  matches(answers: Iterable<string>): Match[] {
    const all: Uint32Array[] = [];
    const holders = new Map<number, number[]>();
    const matches: Match[] = [];
    for (const source of answers) {
      const own = new Set(this.ownPrints(source).map(({ hash }) => hash));
      const second = all.push(Uint32Array.from(own)) - 1;
      if (own.size < FEWEST_PRINTS) continue;
      const [best] = likeliest(own, holders)
        .map((first) => {
          const shared = all[first].filter((hash) => own.has(hash)).length;
          return { first, second, similarity: (2 * shared) / (all[first].length + own.size) };
        })
        .toSorted((a, b) => b.similarity - a.similarity || a.first - b.first);
      if (best?.similarity >= THRESHOLD) matches.push(best);
      for (const hash of own) {
        const list = holders.get(hash) ?? holders.set(hash, []).get(hash)!;
        if (list.length < NEIGHBOURS) list.push(second);
      }
    }
    return matches;
  }

  /** The numbers of the lines of `source` that have a counterpart in `other`. */
  sharedLines(source: string, other: string): Set<number> {
    const theirs = new Set(this.ownPrints(other, 1).map(({ hash }) => hash));
    const lines = new Set<number>();
    for (const { hash, firstLine, lastLine } of this.ownPrints(source, 1)) {
      if (theirs.has(hash)) for (let line = firstLine; line <= lastLine; line++) lines.add(line);
    }
    return lines;
  }

  private ownPrints(source: string, window = WINDOW): Print[] {
    return printsOf(source, window).filter(({ hash }) => !this.given.has(hash));
  }
}

/** The earlier answers that share the most fingerprints, where a rare one counts for more. */
function likeliest(own: ReadonlySet<number>, holders: ReadonlyMap<number, number[]>): number[] {
  const votes = new Map<number, number>();
  for (const hash of own) {
    const list = holders.get(hash) ?? [];
    for (const other of list) votes.set(other, (votes.get(other) ?? 0) + 1 / list.length);
  }
  return [...votes]
    .toSorted(([, a], [, b]) => b - a)
    .slice(0, COMPARED)
    .map(([other]) => other);
}
