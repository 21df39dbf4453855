/** Every way to pick one item from each list. */
export function product<Item>(lists: readonly (readonly Item[])[]): Item[][] {
  return lists.reduce<Item[][]>(
    (rows, list) => rows.flatMap((row) => list.map((item) => [...row, item])),
    [[]],
  );
}

export function subsets<Item>(items: readonly Item[]): Item[][] {
  return product(items.map(() => [true, false])).map((takes) => items.filter((_, i) => takes[i]));
}

/** For comparing collections whose order does not matter. Repeats are kept. */
export const unordered = (items: Iterable<unknown>) =>
  [...items].map((item) => JSON.stringify(item)).toSorted();
