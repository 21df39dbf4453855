// The part of a text that shows why it was found.
import { keysOf, WORD, wordsIn } from "./words.js";

/** Text in pieces. Those at odd places are words that were looked for. */
export type Marked = string[];

/** In characters: how long a snippet is, and how much of it comes before its first match. */
const [LENGTH, LEAD] = [160, 60];

interface Match {
  from: number;
  to: number;
  key: string;
}

/** `sought` has keys of the index. */
export function matchesIn(text: string, sought: ReadonlySet<string>): Match[] {
  return [...text.matchAll(WORD)].flatMap(({ 0: word, index: from }) => {
    const key = wordsIn(word)
      .flatMap(keysOf)
      .findLast((each) => sought.has(each));
    return key ? [{ from, to: from + word.length, key }] : [];
  });
}

export function marked(text: string, sought: ReadonlySet<string>): Marked {
  const cuts = [0, ...matchesIn(text, sought).flatMap(({ from, to }) => [from, to])];
  return cuts.map((cut, i) => text.slice(cut, cuts[i + 1]));
}

/** It begins a little before the first place where the most different words are close together. */
export function snippetOf(text: string, matches: readonly Match[]): string {
  const variety = ({ from: start }: Match): number => {
    const near = matches.filter(({ from, to }) => from >= start && to <= start + LENGTH - LEAD);
    return new Set(near.map(({ key }) => key)).size;
  };
  const [{ from } = { from: 0 }] = matches.toSorted((a, b) => variety(b) - variety(a));
  const start = from > LEAD && text.length > LENGTH ? text.lastIndexOf(" ", from - LEAD) + 1 : 0;
  const space = text.indexOf(" ", start + LENGTH);
  const rest = space < 0 ? text.slice(start) : `${text.slice(start, space)}\u00A0…`;
  return start > 0 ? `… ${rest}` : rest;
}
