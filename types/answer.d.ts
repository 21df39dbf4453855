// What an answer has, beyond the ES2023 that tslab's TypeScript knows. It serves the check's
// warnings alone, so where a type would be long it is `any`, which never warns.
// oxlint-disable typescript/no-explicit-any

interface IteratorHelpers<T> {
  map<U>(change: (value: T, index: number) => U): IterableIterator<U>;
  flatMap<U>(change: (value: T, index: number) => Iterable<U>): IterableIterator<U>;
  filter<S extends T>(test: (value: T, index: number) => value is S): IterableIterator<S>;
  filter(test: (value: T, index: number) => unknown): IterableIterator<T>;
  take(count: number): IterableIterator<T>;
  drop(count: number): IterableIterator<T>;
  reduce(step: (total: T, value: T, index: number) => T): T;
  reduce<U>(step: (total: U, value: T, index: number) => U, start: U): U;
  forEach(visit: (value: T, index: number) => void): void;
  some(test: (value: T, index: number) => unknown): boolean;
  every(test: (value: T, index: number) => unknown): boolean;
  find(test: (value: T, index: number) => unknown): T | undefined;
  toArray(): T[];
}

interface IterableIterator<T> extends IteratorHelpers<T> {}
interface Generator<T = unknown, TReturn = any, TNext = unknown> extends IteratorHelpers<T> {}
type IteratorObject<T, _Return = unknown, _Next = unknown> = IterableIterator<T>;
type ArrayIterator<T> = IterableIterator<T>;
type MapIterator<T> = IterableIterator<T>;
type SetIterator<T> = IterableIterator<T>;
type NoInfer<T> = T;

declare const Iterator: {
  new <_T>(): any;
  from<T>(source: Iterable<T> | Iterator<T>): IterableIterator<T>;
};

type SetLike<T> = { size: number; has(value: T): boolean; keys(): Iterator<T> };

interface SetMethods<T> {
  union<U>(other: SetLike<U>): Set<T | U>;
  intersection<U>(other: SetLike<U>): Set<T & U>;
  difference<U>(other: SetLike<U>): Set<T>;
  symmetricDifference<U>(other: SetLike<U>): Set<T | U>;
  isSubsetOf(other: SetLike<unknown>): boolean;
  isSupersetOf(other: SetLike<unknown>): boolean;
  isDisjointFrom(other: SetLike<unknown>): boolean;
}

interface Set<T> extends SetMethods<T> {}
interface ReadonlySet<T> extends SetMethods<T> {}

interface MapConstructor {
  groupBy<K, T>(items: Iterable<T>, keyOf: (item: T, index: number) => K): Map<K, T[]>;
}
interface ObjectConstructor {
  groupBy<K extends PropertyKey, T>(
    items: Iterable<T>,
    keyOf: (item: T, index: number) => K,
  ): Partial<Record<K, T[]>>;
}
interface PromiseConstructor {
  try: any;
  withResolvers<_T>(): any;
}
interface RegExpConstructor {
  escape(text: string): string;
}
interface String {
  isWellFormed(): boolean;
  toWellFormed(): string;
}
interface Math {
  f16round(value: number): number;
}
interface ImportMeta extends Record<string, any> {}

declare function structuredClone<T>(value: T): T;
declare const Float16Array: any, TextEncoder: any, TextDecoder: any, atob: any, btoa: any;
declare const URL: any, URLSearchParams: any, DOMException: any, global: any;
declare const console: any, performance: any, queueMicrotask: any;
declare const setTimeout: any, setInterval: any, setImmediate: any;
declare const clearTimeout: any, clearInterval: any, clearImmediate: any;

// A self-test may use these. An answer that needs more of them than it is given fails its tests.
declare const require: any, module: any, exports: any, process: any, Buffer: any;
