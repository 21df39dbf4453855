// A bag of numbers that only ever loses items and gets them back, as in a backtracking search.
// To find a value, it cuts their range into equal buckets and searches one. That takes a step or
// two when the values are spread out, O(log n) at worst, and is several times quicker than a Map.

export class Multiset {
  /** The distinct values, ascending, and how many of each are left. */
  private readonly values: Float64Array;
  private readonly counts: Int32Array;
  /** The place of each bucket's first value, or else of the next bucket's. */
  private readonly starts: Int32Array;
  private readonly lowest: number;
  private readonly highest: number;
  private readonly bucketsPerUnit: number;
  /** No value above this place is left. */
  private top = -1;

  constructor(items: readonly number[]) {
    const sorted = new Float64Array(items).toSorted();
    this.values = new Float64Array(sorted.length);
    this.counts = new Int32Array(sorted.length);
    for (let i = 0; i < sorted.length; i++) {
      if (i === 0 || sorted[i] !== sorted[i - 1]) this.values[++this.top] = sorted[i];
      this.counts[this.top]++;
    }
    this.lowest = sorted.at(0) ?? 0;
    this.highest = sorted.at(-1) ?? 0;
    this.bucketsPerUnit = sorted.length / (this.highest - this.lowest + 1);
    this.starts = new Int32Array(sorted.length + 2);
    for (let place = 0; place <= this.top; place++)
      this.starts[this.bucketOf(this.values[place]) + 1]++;
    for (let bucket = 1; bucket < this.starts.length; bucket++)
      this.starts[bucket] += this.starts[bucket - 1];
  }

  /** Removes one copy, and says whether there was one. */
  remove(item: number): boolean {
    const place = this.placeOf(item);
    if (place < 0 || this.counts[place] === 0) return false;
    this.counts[place]--;
    return true;
  }

  /** Returns a copy that was removed. */
  putBack(item: number): void {
    const place = this.placeOf(item);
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
    return [...this.values].flatMap((value, place) =>
      Array<number>(this.counts[place]).fill(value),
    );
  }

  private bucketOf(item: number): number {
    return ((item - this.lowest) * this.bucketsPerUnit) | 0;
  }

  /** −1 for a value that was never in the bag. */
  private placeOf(item: number): number {
    if (item < this.lowest || item > this.highest) return -1;
    const bucket = this.bucketOf(item);
    let low = this.starts[bucket];
    let high = this.starts[bucket + 1] - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.values[middle] < item) low = middle + 1;
      else high = middle;
    }
    return low === high && this.values[low] === item ? low : -1;
  }
}
