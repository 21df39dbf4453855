// Exact cover: choose some of the options so that each item is in exactly one of them. As a matrix
// of 0s and 1s, the items are its columns and the options its rows. A choice is an option's index.
//
//   const puzzle = { items: ["a", "b", "c"], options: [["a", "b"], ["b", "c"], ["a"]] };
//   findFirst(exactCover(puzzle)).solution   // [1, 2]
import type { Problem } from "../../search/index.js";
import { NO_ANSWER, requirePath } from "../../search/path.js";
import { InputError } from "../input.js";

export type CoverItem = string | number;

export interface ExactCover<Item extends CoverItem = CoverItem> {
  /** Each must be covered exactly once. */
  items: readonly Item[];
  /** Each may be covered once, or not at all. */
  secondary?: readonly Item[];
  /** The items that each option covers. At least one of them must not be secondary. */
  options: readonly (readonly Item[])[];
}

/** The same puzzle with its items numbered from 0, the secondary ones last. */
export interface NumberedCover {
  primaryCount: number;
  itemCount: number;
  options: number[][];
}

/** Throws an InputError if the puzzle is not well formed. */
export function numbered({ items, secondary = [], options }: ExactCover): NumberedCover {
  const numbers = new Map<CoverItem, number>();
  for (const item of [...items, ...secondary]) {
    if (numbers.has(item)) throw new InputError(`The item ${item} is listed twice`);
    numbers.set(item, numbers.size);
  }
  const numberedOptions = options.map((option) => {
    const refusal = (fault: string): InputError =>
      new InputError(`The option [${option.join(", ")}] ${fault}`);
    const found = option.map((item) => numbers.get(item) ?? -1);
    if (found.includes(-1)) throw refusal(`has ${option[found.indexOf(-1)]}, which is no item`);
    if (new Set(found).size < found.length) throw refusal("has an item twice");
    if (found.every((item) => item >= items.length))
      throw refusal("has no item that must be covered");
    return found;
  });
  return { primaryCount: items.length, itemCount: numbers.size, options: numberedOptions };
}

/** The options at these indexes. */
export function optionsAt<Item extends CoverItem>(
  { options }: ExactCover<Item>,
  chosen: readonly number[],
): (readonly Item[])[] {
  requirePath(chosen);
  return chosen.map((index) => {
    if (options[index]) return options[index];
    throw new RangeError(`There is no option ${index}`);
  });
}

/** The options that share no item with any of those chosen. */
export function liveOptions(puzzle: ExactCover, chosen: readonly number[]): number[] {
  const { options } = puzzle;
  const covered = new Set(optionsAt(puzzle, chosen).flat());
  return [...options.keys()].filter((index) => !options[index].some((item) => covered.has(item)));
}

/** Knuth's Algorithm X on the engine: cover next the item that has the fewest live options. */
export function exactCover(puzzle: ExactCover): Problem<number> {
  numbered(puzzle);

  function tightest(path: readonly number[]): { item: CoverItem; ways: number[] } | undefined {
    const ways = new Map(puzzle.items.map((item) => [item, [] as number[]]));
    for (const index of path) for (const item of puzzle.options[index]) ways.delete(item);
    for (const index of liveOptions(puzzle, path)) {
      for (const item of puzzle.options[index]) ways.get(item)?.push(index);
    }
    const [first] = [...ways].toSorted(([, a], [, b]) => a.length - b.length);
    return first && { item: first[0], ways: first[1] };
  }

  return {
    choices: (path) => tightest(path)?.ways ?? [],
    reject(path, index) {
      const next = tightest([...path, index]);
      return next?.ways.length === 0 && `nothing is left to cover ${next.item}`;
    },
    isSolution: (path) => tightest(path) === undefined,
  };
}

/** What is wrong with this choice of options; `[]` for an exact cover. Uses no search code. */
export function checkCover(
  { items, secondary = [], options }: ExactCover,
  chosen: readonly number[],
): string[] {
  if (!chosen) return [NO_ANSWER];
  const stranger = chosen.findIndex((index) => options[index] === undefined);
  if (stranger >= 0) return [`there is no option ${chosen[stranger]}`];
  // This throws if a chosen option is not well formed.
  numbered({ items, secondary, options: chosen.map((index) => options[index]) });
  const covered = chosen.flatMap((index) => options[index]);
  return [...items, ...secondary].flatMap((item, place) => {
    const times = covered.filter((other) => other === item).length;
    if (times > 1) return [`${item} is covered ${times} times`];
    return times === 0 && place < items.length ? [`${item} is not covered`] : [];
  });
}
