// Copies values as they are now, without running any of the reader's code. A copy is made only of
// what has changed since the last one.
import type { Collection, Opaque, Snapshot } from "../../charts/calls/recording.js";
import { isProxy } from "./realm.js";

const MAX_ITEMS = 100;
const MAX_DEPTH = 8;
const MAX_CHARACTERS = 500;
/** Work is counted in items of a list. A property, or a whole collection, costs this many. */
const COST = 5;
const MAX_WORK_FOR_A_VALUE = 2500;

const TYPED_ARRAY = Object.getPrototypeOf(Int8Array.prototype);
const PLAIN_CLASSES = new Set(["Array", "Set", "Map", "Object"]);

/** What is known of one object. */
interface Known {
  id: number;
  kind: Collection["kind"] | "opaque";
  className?: string;
  /** Stands for it where it is not looked into. */
  closed: Opaque;
  last?: Collection;
  /** When `last` was found to be right. */
  moment?: number;
  isOpen?: boolean;
  hasGetters?: boolean;
}

interface Contents {
  size: number;
  values: ArrayLike<unknown>;
  keys?: unknown[];
}

const GETTER: Opaque = { kind: "opaque", id: 0, text: "(getter)" };

export class Snapshots {
  /** How much has been looked at, in all. */
  work = 0;
  private readonly known = new WeakMap<object, Known>();
  private count = 0;
  private moment = 0;
  private workLimit = 0;

  /** Until the next call of this, each object is taken to be unchanged. */
  nextMoment(): void {
    this.moment++;
  }

  of(value: unknown): Snapshot {
    this.workLimit = this.work + MAX_WORK_FOR_A_VALUE;
    return this.take(value, 0);
  }

  private take(value: unknown, depth: number): Snapshot {
    if (typeof value === "string" && value.length > MAX_CHARACTERS) {
      return `${value.slice(0, MAX_CHARACTERS)}…`;
    }
    if (typeof value === "symbol") return String(value);
    if (typeof value !== "object" && typeof value !== "function") return value as Snapshot;
    if (value === null || value === GETTER) return value as Snapshot;
    const known = this.known.get(value) ?? this.meet(value);
    if (known.moment === this.moment) return known.last;
    const isTooMuch = depth >= MAX_DEPTH || this.work > this.workLimit;
    if (known.kind === "opaque" || known.isOpen || isTooMuch) return known.closed;
    known.isOpen = true;
    known.last = this.collection(value, known, depth);
    known.isOpen = false;
    known.moment = this.moment;
    return known.last;
  }

  private collection(object: object, known: Known, depth: number): Collection {
    const { id, kind, className, last } = known;
    const contents = contentsOf(object, known);
    const { size } = contents;
    const count = Math.min(size, MAX_ITEMS);
    this.work += COST + (kind === "object" ? size * COST : count);
    const items = this.all(contents.values, count, last?.items, depth);
    const keys = contents.keys && this.all(contents.keys, count, last?.keys, depth);
    if (last && items === last.items && keys === last.keys && size === last.size) return last;
    return { kind: kind as Collection["kind"], id, className, size, items, keys };
  }

  /** Gives `before` itself if that is still right. */
  private all(
    values: ArrayLike<unknown>,
    count: number,
    before: Snapshot[] | undefined,
    depth: number,
  ): Snapshot[] {
    let items = before?.length === count ? before : [];
    for (let i = 0; i < count; i++) {
      const value = values[i];
      const item = typeof value === "number" ? value : this.take(value, depth + 1);
      if (items === before) {
        if (Object.is(item, before[i])) continue;
        items = before.slice(0, i);
      }
      items.push(item);
    }
    return items;
  }

  private meet(object: object): Known {
    const id = ++this.count;
    const name = isProxy(object) ? "Proxy" : classOf(object);
    const kind = name === "Proxy" ? "opaque" : kindOf(object);
    const text = kind === "opaque" ? opaqueText(object, name) : "…";
    const className = PLAIN_CLASSES.has(name) ? undefined : name;
    const known: Known = { id, kind, className, closed: { kind: "opaque", id, text } };
    this.known.set(object, known);
    return known;
  }
}

function contentsOf(object: object, known: Known): Contents {
  const { kind, last } = known;
  if (kind === "set" || kind === "map") {
    const { prototype } = kind === "set" ? Set : Map;
    const first = (method: () => Iterable<unknown>): unknown[] => firstOf(method.call(object));
    const keys = kind === "map" ? first(prototype.keys) : undefined;
    return { size: Reflect.get(prototype, "size", object), values: first(prototype.values), keys };
  }
  if (kind === "object") {
    const keys = Object.keys(object);
    const values = keys.slice(0, MAX_ITEMS).map((key) => propertyOf(object, key));
    return { size: keys.length, values, keys };
  }
  if (!Array.isArray(object)) {
    return { size: Reflect.get(TYPED_ARRAY, "length", object), values: object as Int8Array };
  }
  // To ask of each item whether it is a getter is slow, so that is done when the length is new.
  if (last?.size === object.length && !known.hasGetters) return { size: last.size, values: object };
  const length = Math.min(object.length, MAX_ITEMS);
  const values = Array.from({ length }, (_, i) => propertyOf(object, i));
  known.hasGetters = values.includes(GETTER);
  return { size: object.length, values };
}

function firstOf(values: Iterable<unknown>): unknown[] {
  const first = [];
  for (const value of values) if (first.push(value) === MAX_ITEMS) break;
  return first;
}

function propertyOf(object: object, key: PropertyKey): unknown {
  const property = Object.getOwnPropertyDescriptor(object, key);
  return property && ("value" in property ? property.value : GETTER);
}

function prototypesOf(object: object): object[] {
  const prototype = Object.getPrototypeOf(object);
  return prototype === null || isProxy(prototype) ? [] : [prototype, ...prototypesOf(prototype)];
}

/** A property that may be inherited, if it is text. */
function textIn(object: object, key: PropertyKey): string | undefined {
  const values = [object, ...prototypesOf(object)].map((each) => propertyOf(each, key));
  return values.find((value) => typeof value === "string");
}

function classOf(object: object): string {
  const [prototype] = prototypesOf(object);
  const maker = prototype && propertyOf(prototype, "constructor");
  const name = typeof maker === "function" && !isProxy(maker) && propertyOf(maker, "name");
  return (typeof name === "string" && name) || (textIn(object, Symbol.toStringTag) ?? "Object");
}

function kindOf(object: object): Known["kind"] {
  if (typeof object === "function") return "opaque";
  if (Array.isArray(object)) return "list";
  const prototypes = prototypesOf(object);
  const inherits = ({ prototype }: { prototype: object }): boolean =>
    prototypes.includes(prototype);
  if (ArrayBuffer.isView(object) && prototypes.includes(TYPED_ARRAY)) return "list";
  if (inherits(Set) && hasSize(Set, object)) return "set";
  if (inherits(Map) && hasSize(Map, object)) return "map";
  const isBuiltIn = [Error, Date, RegExp].some(inherits) || textIn(object, Symbol.toStringTag);
  return isBuiltIn ? "opaque" : "object";
}

/** An object may inherit from Set without being one. */
function hasSize({ prototype }: { prototype: object }, object: object): boolean {
  try {
    return Reflect.get(prototype, "size", object) >= 0;
  } catch {
    return false;
  }
}

function opaqueText(object: object, className: string): string {
  if (className === "Proxy") return className;
  if (typeof object === "function") return `function ${textIn(object, "name") ?? ""}`.trim();
  const message = prototypesOf(object).includes(Error.prototype) && textIn(object, "message");
  return message ? `${className}: ${message.slice(0, MAX_CHARACTERS)}` : className;
}
