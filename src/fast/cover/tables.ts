// An exact-cover puzzle as bit sets. A set of more than 32 things is a row of words: thing i is bit
// i & 31 of word i >> 5. JavaScript takes a shift modulo 32, so `1 << i` is that bit.
import type { NumberedCover } from "../../puzzles/exact-cover/cover.js";
import { InputError } from "../../puzzles/input.js";

/** The table of clashes grows with the square of this: 50 MB at the limit. */
const MAX_OPTIONS = 20_000;
/** The search may recurse once for each item that must be covered. */
const MAX_ITEMS = 2_500;
const MAX_SECONDARY = 20_000;

/** The counting loop reads four options at a time, so a list may end with three that are blank. */
export const BLANKS = 3;

export interface CoverTables {
  optionWords: number;
  itemWords: number;
  /** At item × optionWords: the set of options that have the item. */
  optionsWith: Int32Array;
  /** At option × optionWords: the set of options that share an item with it, itself included. */
  clashes: Int32Array;
  /** At [word][option]: one word of the option's primary items. A blank option comes last. */
  itemsOf: Int32Array[];
}

export function coverTables({ primaryCount, itemCount, options }: NumberedCover): CoverTables {
  requireAtMost(MAX_OPTIONS, options.length, "options");
  requireAtMost(MAX_ITEMS, primaryCount, "items");
  requireAtMost(MAX_SECONDARY, itemCount - primaryCount, "secondary items");
  const optionWords = Math.ceil(options.length / 32);
  const itemWords = Math.ceil(primaryCount / 32);
  const optionsWith = new Int32Array(itemCount * optionWords);
  const clashes = new Int32Array(options.length * optionWords);
  const itemsOf = Array.from({ length: itemWords }, () => new Int32Array(options.length + 1));
  options.forEach((items, option) => {
    for (const item of items) {
      optionsWith[item * optionWords + (option >> 5)] |= 1 << option;
      if (item < primaryCount) itemsOf[item >> 5][option] |= 1 << item;
    }
  });
  options.forEach((items, option) => {
    for (const item of items) {
      for (let word = 0; word < optionWords; word++) {
        clashes[option * optionWords + word] |= optionsWith[item * optionWords + word];
      }
    }
  });
  return { optionWords, itemWords, optionsWith, clashes, itemsOf };
}

function requireAtMost(limit: number, count: number, what: string): void {
  if (count > limit) throw new InputError(`There may be at most ${limit} ${what}, not ${count}`);
}
