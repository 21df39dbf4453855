// Finds the passages that fit what a reader has typed, in English or in Chinese.
import MiniSearch, { type Query, type SearchResult } from "minisearch";
import type { Passage, Term } from "./passage.js";
import { marked, matchesIn, snippetOf, type Marked } from "./snippet.js";
import { HAN, keysOf, pairsIn, wordsIn } from "./words.js";

export interface Hit {
  href: string;
  place: string;
  title: Marked;
  snippet: Marked;
  isCode: boolean;
}

export interface Found {
  /** The best ones, at most `MOST_HITS`. */
  hits: Hit[];
  count: number;
  /** Nothing has every word, so these have some of them. */
  isPartial: boolean;
}

const LONGEST_QUERY = 100;
const MOST_HITS = 30;

export class Finder {
  private readonly index = new MiniSearch({
    fields: ["title", "teaches", "text", "code", "uses", "place"],
    tokenize: wordsIn,
    processTerm: keysOf,
    searchOptions: {
      processTerm: (term) => term,
      boost: { teaches: 6, title: 3, code: 0.4, uses: 0.3, place: 0.3 },
    },
  });

  constructor(private readonly passages: readonly Passage[]) {
    for (const [id, passage] of passages.entries()) {
      const teaches = passage.teaches.map(({ english, chinese }) => `${english} ${chinese}`).join();
      const uses = passage.uses.map(({ chinese }) => chinese).join();
      this.index.add({ ...passage, id, teaches, uses });
    }
  }

  find(query: string): Found {
    const words = wordsIn(query.slice(0, LONGEST_QUERY));
    const search = (combineWith: "AND" | "OR", fuzzy = 0): SearchResult[] =>
      this.index.search(
        { combineWith, queries: words.flatMap((word) => waysToFind(word, fuzzy)) },
        { boostDocument: (id) => weightOf(this.passages[id], words.join("")) },
      );
    // Each try asks for less: every word; every word, perhaps misspelt; any word.
    let results = search("AND");
    if (results.length === 0) results = search("AND", 0.2);
    const isPartial = results.length === 0;
    if (isPartial) results = search("OR");
    const hits = results.slice(0, MOST_HITS).map((result) => this.hitOf(result));
    return { hits, count: results.length, isPartial };
  }

  private hitOf({ id, terms }: SearchResult): Hit {
    const { href, place, title, text, code, teaches, uses } = this.passages[id];
    const sought = new Set([...terms, ...inEnglish(terms, [...teaches, ...uses])]);
    const [inText, inCode] = [text, code].map((each) => matchesIn(each, sought));
    const isCode = inText.length === 0 && (inCode.length > 0 || text === "");
    const snippet = isCode ? snippetOf(code, inCode) : snippetOf(text, inText);
    return { href, place, title: marked(title, sought), snippet: marked(snippet, sought), isCode };
  }
}

/** Where the very term is taught comes first, and code with no text comes late. */
function weightOf({ teaches, text }: Passage, query: string): number {
  const names = teaches.flatMap(({ english, chinese }) => [english, chinese]);
  if (names.some((name) => wordsIn(name).join("") === query)) return 4;
  return text === "" ? 0.4 : 1;
}

/** A passage must fit each of these queries. A word may be the beginning of a longer one. */
function waysToFind(word: string, fuzzy: number): Query[] {
  if (HAN.test(word)) return pairsIn(word);
  const asTyped = { queries: [word], prefix: word.length > 1, fuzzy: word.length > 4 && fuzzy };
  return [{ combineWith: "OR", queries: [asTyped, ...keysOf(word).slice(1)] }];
}

/** The English words for the Chinese ones among `keys`, so that a snippet can show them. */
function inEnglish(keys: readonly string[], terms: readonly Term[]): string[] {
  const fit = ({ chinese }: Term): number =>
    keys.filter((key) => HAN.test(key) && chinese.includes(key)).length;
  const best = Math.max(1, ...terms.map(fit));
  return terms
    .filter((term) => fit(term) === best)
    .flatMap(({ english }) => wordsIn(english).flatMap(keysOf));
}
