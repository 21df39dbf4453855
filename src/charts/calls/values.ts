// Recorded values as text, and whether two have the same contents.
import { cached, Table } from "../drawing/table.js";
import { clipped } from "../drawing/text.js";
import { counted } from "../words.js";
import { isCollection, type Collection, type Snapshot } from "./recording.js";

const LONGEST = 120;
const texts = new WeakMap<Collection, string>();

/** Such as `[1, 2]` or `{a: 1}`. A collection that is longer than `longest` shows its first items. */
export function snapshotText(snapshot: Snapshot, longest = LONGEST): string {
  if (!isCollection(snapshot)) return clipped(plainText(snapshot), longest);
  const whole = cached(texts, snapshot, () => collectionText(snapshot, LONGEST));
  return whole.length <= longest ? whole : collectionText(snapshot, longest);
}

function plainText(snapshot: Exclude<Snapshot, Collection>): string {
  if (typeof snapshot === "string") return JSON.stringify(snapshot.slice(0, 2 * LONGEST));
  if (typeof snapshot === "bigint") return `${snapshot}n`;
  return typeof snapshot === "object" && snapshot !== null ? snapshot.text : String(snapshot);
}

export function keyText({ kind, keys }: Collection, index: number): string {
  return kind === "object" ? clipped(String(keys![index]), 30) : snapshotText(keys![index], 30);
}

function collectionText(collection: Collection, longest: number): string {
  const { kind, items, keys, size } = collection;
  const [open, close] = kind === "list" ? "[]" : "{}";
  const parts: string[] = [];
  const written = (): string => {
    const more = size - parts.length;
    const rest = more === 0 ? [] : [parts.length > 0 ? `+${more} more` : counted(more, "item")];
    return open + [...parts, ...rest].join(", ") + close;
  };
  for (let i = 0, length = 0; i < items.length && length <= longest; i++) {
    parts.push((keys ? `${keyText(collection, i)}: ` : "") + snapshotText(items[i]));
    length += parts[i].length + 2;
  }
  while (parts.length > 0 && written().length > longest) parts.pop();
  return written();
}

/** Is it the same value or object, with the same contents? It may have changed and changed back. */
export function isUnchanged(now: Snapshot, old: Snapshot): boolean {
  if (Object.is(now, old)) return true;
  if (!isCollection(now) || !isCollection(old)) return false;
  if (now.id !== old.id || now.size !== old.size) return false;
  const isKept = (item: Snapshot, i: number): boolean =>
    isUnchanged(item, old.items[i]) && isUnchanged(now.keys?.[i], old.keys?.[i]);
  return now.items.every(isKept);
}

/** Gives values the same number only if they are sure to have the same contents. */
export class Contents {
  private readonly table = new Table<string>();
  private readonly known = new WeakMap<Collection, number>();

  numberOf(snapshot: Snapshot): number {
    if (isCollection(snapshot))
      return cached(this.known, snapshot, () => this.table.numberOf(this.keyOf(snapshot)));
    const isOpaque = typeof snapshot === "object" && snapshot !== null;
    return this.table.numberOf(isOpaque ? `#${snapshot.id}` : `${typeof snapshot} ${snapshot}`);
  }

  private keyOf({ kind, size, items, keys = [] }: Collection): string {
    if (items.length < size) return `unseen ${this.table.items.length}`;
    return `${kind} ${[...keys, ...items].map((part) => this.numberOf(part))}`;
  }
}
