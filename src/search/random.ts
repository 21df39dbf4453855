// Seeded random numbers, so that an experiment gives the same result each time it is run.
//
//   const random = new Random("term 1");
//   random.integer(1, 6);

export class Random {
  private counter = 0x811c9dc5;

  constructor(seed: number | string) {
    for (const character of String(seed)) {
      this.counter = Math.imul(this.counter ^ character.codePointAt(0)!, 0x01000193);
    }
  }

  /** A number from 0 up to, but not including, 1: a counter, scrambled by a hash function. */
  fraction(): number {
    this.counter = (this.counter + 0x9e3779b9) | 0;
    let bits = Math.imul(this.counter ^ (this.counter >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  /** A whole number from `low` to `high`, both included. */
  integer(low: number, high: number): number {
    const count = high - low + 1;
    if (!Number.isSafeInteger(low) || !Number.isSafeInteger(count) || count < 1) {
      throw new RangeError(`integer needs two whole numbers, low first, not ${low} and ${high}`);
    }
    // A fraction has 32 bits, too few to reach every number of a wider range. Add 21 more.
    const finer = count > 2 ** 32 ? Math.floor(this.fraction() * 2 ** 21) / 2 ** 53 : 0;
    return low + Math.floor((this.fraction() + finer) * count);
  }

  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw new RangeError("There is nothing to pick from an empty list");
    return items[this.integer(0, items.length - 1)];
  }

  /** A copy of `items` in random order. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const result = [...items];
    for (let last = result.length - 1; last > 0; last--) {
      const other = this.integer(0, last);
      [result[last], result[other]] = [result[other], result[last]];
    }
    return result;
  }
}
