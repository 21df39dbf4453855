// What counts as a word, for the index and for a query alike.
import { stemmer } from "stemmer";

/** A run of Chinese characters, or a word of any other script. */
export const WORD = /\p{sc=Han}+|(?:(?!\p{sc=Han})[\p{L}\p{M}\p{N}])+/gu;
export const HAN = /\p{sc=Han}/u;

export function wordsIn(text: string): string[] {
  return text.normalize("NFKC").toLowerCase().match(WORD) ?? [];
}

/** Chinese has no spaces between its words, so it is matched by pairs of characters. */
export function pairsIn(run: string): string[] {
  const characters = [...run];
  return characters.length === 1
    ? characters
    : characters.slice(1).map((each, i) => characters[i] + each);
}

/** What a word is found by. With its stem, "prune" finds "pruning". */
export function keysOf(word: string): string[] {
  return [...new Set(HAN.test(word) ? [...word, ...pairsIn(word)] : [word, stemmer(word)])];
}
