// A bag of numbers that only ever loses items and gets them back, as in a backtracking search.

export class Multiset {
  /** The different values, ascending. */
  private readonly values: number[] = [];
  /** How many copies of each are left. */
  private readonly counts: number[] = [];
  /** Where each value is, in those two lists. */
  private readonly places = new Map<number, number>();
  /** No value above this place is left. */
  private top: number;

  constructor(items: readonly number[]) {
    for (const item of Float64Array.from(items).toSorted()) {
      if (item === this.values.at(-1)) {
        this.counts[this.counts.length - 1]++;
      } else {
        this.places.set(item, this.values.length);
        this.values.push(item);
        this.counts.push(1);
      }
    }
    this.top = this.values.length - 1;
  }

  /** Removes one copy, and says whether there was one. */
  remove(item: number): boolean {
    const place = this.places.get(item);
    if (place === undefined || this.counts[place] === 0) return false;
    this.counts[place]--;
    return true;
  }

  /** Returns a copy that was removed. */
  putBack(item: number): void {
    const place = this.places.get(item);
    if (place === undefined) throw new RangeError(`${item} was never in the multiset`);
    this.counts[place]++;
    this.top = Math.max(this.top, place);
  }

  /** The bag must not be empty. */
  largest(): number {
    while (this.counts[this.top] === 0) this.top--;
    if (this.top < 0) throw new RangeError("An empty multiset has no largest item");
    return this.values[this.top];
  }
}
