/** Keeps each different item once, and gives it a number. */
export class Table<Item> {
  readonly items: Item[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(item: Item): number {
    const key = typeof item === "string" ? item : JSON.stringify(item);
    return cached(this.numbers, key, () => this.items.push(item) - 1);
  }
}

export function cached<Key, Value>(
  cache: { get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value {
  let value = cache.get(key);
  if (value === undefined) cache.set(key, (value = make()));
  return value;
}
