// A bag of numbers that only ever loses items and gets them back, as in a backtracking search.
import { placesFor, type Places } from "./places.js";

export class Multiset {
  private readonly places: Places;
  /** How many are left of the value at each place. */
  private readonly counts: Int32Array;
  /** No value above this place is left. */
  private top: number;

  constructor(items: readonly number[]) {
    if (!items.every(Number.isFinite)) throw new RangeError("A multiset holds only finite numbers");
    const sorted = new Float64Array(items).toSorted();
    this.places = placesFor(sorted);
    this.counts = new Int32Array(this.places.values.length);
    for (let i = 0; i < sorted.length; i++) this.counts[this.places.placeOf(sorted[i])]++;
    this.top = this.counts.length - 1;
  }

  /** Removes one copy, and says whether there was one. */
  remove(item: number): boolean {
    const place = this.places.placeOf(item);
    if (place < 0 || this.counts[place] === 0) return false;
    this.counts[place]--;
    return true;
  }

  /** Returns a copy that was removed. */
  putBack(item: number): void {
    const place = this.places.placeOf(item);
    if (place < 0) throw new RangeError(`${item} was never in the multiset`);
    this.counts[place]++;
    if (place > this.top) this.top = place;
  }

  /** The bag must not be empty. */
  largest(): number {
    while (this.counts[this.top] === 0) this.top--;
    if (this.top < 0) throw new RangeError("An empty multiset has no largest item");
    return this.places.values[this.top];
  }

  /** The items left, ascending. */
  toArray(): number[] {
    return [...this.places.values].flatMap((value, place) =>
      Array<number>(this.counts[place]).fill(value),
    );
  }
}
