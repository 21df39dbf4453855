// Methods that every supported Node has, but that came after tslab's TypeScript. Each cell is
// compiled together with this file's declarations.

interface CopyingMethods<T> {
  /** A reversed copy. */
  toReversed(): T[];
  /** A sorted copy. Numbers need a comparison such as `(a, b) => a - b`. */
  toSorted(compare?: (a: T, b: T) => number): T[];
  /** A copy with `count` items from `start` replaced by `items`. */
  toSpliced(start: number, count?: number, ...items: T[]): T[];
  /** A copy with `value` at `index`. */
  with(index: number, value: T): T[];
}

interface TypedCopyingMethods {
  toReversed(): this;
  toSorted(compare?: (a: number, b: number) => number): this;
  with(index: number, value: number): this;
}

interface Array<T> extends CopyingMethods<T> {}
interface ReadonlyArray<T> extends CopyingMethods<T> {}
interface Int8Array extends TypedCopyingMethods {}
interface Uint8Array extends TypedCopyingMethods {}
interface Int16Array extends TypedCopyingMethods {}
interface Uint16Array extends TypedCopyingMethods {}
interface Int32Array extends TypedCopyingMethods {}
interface Uint32Array extends TypedCopyingMethods {}
interface Float64Array extends TypedCopyingMethods {}
