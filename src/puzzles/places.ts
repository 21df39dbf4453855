// Gives each of some numbers a place, from 0 up in ascending order, so that an array can hold
// something about each. Either way of doing it is several times quicker than a Map.

export interface Places {
  /** The number at each place. There may be more than were asked for. */
  readonly values: Float64Array;
  /** −1 for a number that has no place. */
  placeOf(value: number): number;
}

export function placesFor(sorted: Float64Array): Places {
  const lowest = sorted.at(0) ?? 0;
  const span = (sorted.at(-1) ?? -1) - lowest + 1;
  const areClose = span <= 4 * sorted.length && sorted.every(Number.isInteger);
  return areClose ? new Consecutive(lowest, span) : new Bucketed(sorted, lowest, span);
}

/** For whole numbers that lie close together: every one in their range has a place. */
class Consecutive implements Places {
  readonly values: Float64Array;

  constructor(
    private readonly lowest: number,
    private readonly span: number,
  ) {
    this.values = new Float64Array(span).map((_, place) => lowest + place);
  }

  placeOf(value: number): number {
    const place = value - this.lowest;
    return Number.isInteger(place) && place >= 0 && place < this.span ? place : -1;
  }
}

/**
 * For any others: the range is cut into equal buckets, and a binary search looks in one. That takes
 * a step or two when the numbers are spread out, and O(log n) at worst.
 */
class Bucketed implements Places {
  readonly values: Float64Array;
  /** How many values lie before each bucket. */
  private readonly starts: Int32Array;
  private readonly bucketsPerUnit: number;

  constructor(
    sorted: Float64Array,
    private readonly lowest: number,
    span: number,
  ) {
    const values = sorted.slice();
    let count = 0;
    for (let i = 0; i < values.length; i++) {
      if (i === 0 || values[i] !== values[count - 1]) values[count++] = values[i];
    }
    this.values = values.subarray(0, count);
    this.bucketsPerUnit = count / span;
    this.starts = new Int32Array(count + 2);
    for (let place = 0; place < count; place++) this.starts[this.bucketOf(values[place]) + 1]++;
    for (let bucket = 0; bucket <= count; bucket++) this.starts[bucket + 1] += this.starts[bucket];
  }

  placeOf(value: number): number {
    const { values, starts } = this;
    if (value < this.lowest || value > values[values.length - 1]) return -1;
    const bucket = this.bucketOf(value);
    let low = starts[bucket];
    let high = starts[bucket + 1] - 1;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (values[middle] < value) low = middle + 1;
      else high = middle;
    }
    return values[low] === value ? low : -1;
  }

  private bucketOf(value: number): number {
    return ((value - this.lowest) * this.bucketsPerUnit) | 0;
  }
}
