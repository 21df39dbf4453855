// Node looks inside iterators and promises. Plain JavaScript cannot, and would print every iterator
// as empty and every promise as pending.
import { inspect } from "node-inspect-extracted";

const HOOK = Symbol.for("nodejs.util.inspect.custom");

export function showHiddenContents(): void {
  Reflect.defineProperty(Promise.prototype, HOOK, { value: () => "Promise { <state unknown> }" });
  for (const collection of [new Map(), new Set()]) showIterators(collection);
}

function showIterators(collection: Map<unknown, unknown> | Set<unknown>): void {
  const prototype = Object.getPrototypeOf(collection);
  const { entries } = prototype;
  const ofEntries = new WeakSet<object>();
  prototype.entries = function (): object {
    const iterator = entries.call(this);
    ofEntries.add(iterator);
    return iterator;
  };

  /** Takes the items out, and has the iterator give them again. */
  function text(this: IterableIterator<unknown>, _depth: number, options: object): string {
    const items = [...this];
    const again = items.values();
    Object.defineProperty(this, "next", { value: () => again.next(), configurable: true });
    const kind = `${prototype.constructor.name} ${ofEntries.has(this) ? "Entries" : "Iterator"}`;
    return `[${kind}] { ${items.map((item) => inspect(item, options)).join(", ")} }`;
  }
  Object.defineProperty(Object.getPrototypeOf(collection.keys()), HOOK, { value: text });
}
