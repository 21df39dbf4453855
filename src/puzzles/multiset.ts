// A bag of numbers that only ever loses items and gets them back, as in a backtracking search.

export class Multiset {
  /** The distinct values, ascending, and how many of each are left. */
  private readonly values: number[] = [];
  private readonly counts: number[] = [];
  private readonly placeOf = new Map<number, number>();
  /** No value above this place is left. */
  private top: number;

  constructor(items: readonly number[]) {
    for (const item of Float64Array.from(items).toSorted()) {
      if (item !== this.values.at(-1)) {
        this.placeOf.set(item, this.values.length);
        this.values.push(item);
        this.counts.push(0);
      }
      this.counts[this.counts.length - 1]++;
    }
    this.top = this.values.length - 1;
  }

  /** Removes one copy, and says whether there was one. */
  remove(item: number): boolean {
    const place = this.placeOf.get(item);
    if (place === undefined || this.counts[place] === 0) return false;
    this.counts[place]--;
    return true;
  }

  /** Returns a copy that was removed. */
  putBack(item: number): void {
    const place = this.placeOf.get(item)!;
    this.counts[place]++;
    if (place > this.top) this.top = place;
  }

  /** The bag must not be empty. */
  largest(): number {
    while (this.counts[this.top] === 0) this.top--;
    return this.values[this.top];
  }

  /** The items left, ascending. */
  toArray(): number[] {
    return this.values.flatMap((value, place) => Array<number>(this.counts[place]).fill(value));
  }
}
