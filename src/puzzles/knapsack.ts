// The 0/1 knapsack: take the most valuable set of items that fits. A path has a 1 for each item
// taken and a 0 for each left.
//
//   findBest(knapsack([{ weight: 3, value: 4 }, { weight: 4, value: 5 }], 5)).solution   // [0, 1]
import type { Optimisation } from "../search/index.js";
import { NO_ANSWER } from "../search/path.js";
import { requireWholeNumbers, sumOf } from "./whole-numbers.js";

export interface Item {
  weight: number;
  value: number;
}

/** Right for items in any order, and quickest with the most value for their weight first. */
export function knapsack(items: readonly Item[], capacity: number): Optimisation<number, Item> {
  const [weights, values] = [items.map(({ weight }) => weight), items.map(({ value }) => value)];
  requireWholeNumbers("Each weight", weights);
  requireWholeNumbers("Each value", values, 0);
  requireWholeNumbers("The capacity", [capacity], 0);
  requireWholeNumbers(
    "The total of the weights, and of the values",
    [weights, values].map(sumOf),
    0,
  );
  const richestFirst = items
    .map((item, place) => ({ ...item, place }))
    .toSorted((a, b) => Number(product(b.value, a.weight) - product(a.value, b.weight)));

  /** The most that the items from `first` on could add, if the last one in could be cut to fit. */
  function mostToGain(first: number, room: number): number {
    let gain = 0;
    for (const { weight, value, place } of richestFirst) {
      if (place < first) continue;
      // Values are whole numbers, so no real packing can use the fraction that `/` drops here.
      if (weight > room) return gain + Number(product(value, room) / BigInt(weight));
      gain += value;
      room -= weight;
    }
    return gain;
  }

  function add(load: Item, { weight, value }: Item, copies: number): void {
    load.weight += copies * weight;
    load.value += copies * value;
  }

  return {
    choices: (path) => (path.length < items.length ? [1, 0] : []),
    reject: (path, take, load) =>
      load.weight + take * items[path.length].weight > capacity && "it does not fit",
    isSolution: (path) => path.length === items.length,
    value: (_, load) => load.value,
    bound(path, take, load) {
      const { weight, value } = items[path.length];
      const room = capacity - load.weight - take * weight;
      return load.value + take * value + mostToGain(path.length + 1, room);
    },
    state: {
      start: () => ({ weight: 0, value: 0 }),
      choose: (load, take, path) => add(load, items[path.length], take),
      undo: (load, take, path) => add(load, items[path.length], -take),
    },
  };
}

/** A number would round a product past 2⁵³, and a bound that is too low loses the optimum. */
function product(a: number, b: number): bigint {
  return BigInt(a) * BigInt(b);
}

/** What is wrong with a packing said to be worth `value`. It does not say whether it is the best. */
export function checkKnapsack(
  items: readonly Item[],
  capacity: number,
  path: readonly number[],
  value: number,
): string[] {
  if (!path) return [NO_ANSWER];
  if (path.length !== items.length || [...path].some((take) => take !== 0 && take !== 1)) {
    return ["the packing needs a 0 or a 1 for each item"];
  }
  const total = (part: keyof Item): number => sumOf(items.map((item, i) => path[i] * item[part]));
  return [
    ...(total("weight") <= capacity ? [] : [`it weighs ${total("weight")}, over ${capacity}`]),
    ...(total("value") === value ? [] : [`it is worth ${total("value")}, not ${value}`]),
  ];
}
