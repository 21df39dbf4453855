// What differs between two snapshots.
import {
  isCollection,
  type Collection,
  type Snapshot,
  type Step,
  type Variable,
} from "../../../charts/calls/recording.js";

/** One item that differs. `undefined` also stands for an item that is not there. */
export interface Edit {
  /** The keys that lead to it. */
  slot: string;
  before: Snapshot;
  after: Snapshot;
  /** 1 if the item has been added, and -1 if it has been removed. */
  growth: number;
}

/** A variable, or a property of one, such as `state.path`. */
export interface Part {
  name: string;
  value: Snapshot;
}

export function idOf(snapshot: Snapshot): number | undefined {
  return typeof snapshot === "object" ? snapshot?.id : undefined;
}

/** A member of a set is its own key, and its item is `true`. */
export function entriesOf({ kind, items, keys }: Collection): Map<string, Snapshot> {
  const keyText = (key: Snapshot): string => (idOf(key) ? `#${idOf(key)}` : String(key));
  if (kind === "set") return new Map(items.map((item) => [keyText(item), true]));
  return new Map(items.map((item, i) => [keyText(keys ? keys[i] : i), item]));
}

/** By contents: a copy does not differ from its original. Items whose id is `skipped` are left out. */
export function editsBetween(
  before: Snapshot,
  after: Snapshot,
  skipped?: Set<number | undefined>,
  slot = "",
): Edit[] {
  const id = idOf(after);
  if (slot && id !== undefined && id === idOf(before) && skipped?.has(id)) return [];
  if (Object.is(before, after)) return [];
  if (!isCollection(before) || !isCollection(after) || before.kind !== after.kind) {
    const isSameObject = idOf(before) !== undefined && idOf(before) === idOf(after);
    return isSameObject ? [] : [{ slot, before, after, growth: 0 }];
  }
  const [old, now] = [entriesOf(before), entriesOf(after)];
  const edits: Edit[] = [];
  for (const [key, item] of old) {
    if (!now.has(key))
      edits.push({ slot: `${slot}/${key}`, before: item, after: undefined, growth: -1 });
    else if (item !== now.get(key))
      edits.push(...editsBetween(item, now.get(key), skipped, `${slot}/${key}`));
  }
  for (const [key, item] of now) {
    if (!old.has(key))
      edits.push({ slot: `${slot}/${key}`, before: undefined, after: item, growth: 1 });
  }
  return edits;
}

export function isEqual(a: Snapshot, b: Snapshot): boolean {
  if (Object.is(a, b)) return true;
  if (!isCollection(a) || !isCollection(b)) return idOf(a) !== undefined && idOf(a) === idOf(b);
  const areEqual = (these: Snapshot[] = [], those: Snapshot[] = []): boolean =>
    these.length === those.length && these.every((item, i) => isEqual(item, those[i]));
  return (
    a.kind === b.kind && a.size === b.size && areEqual(a.items, b.items) && areEqual(a.keys, b.keys)
  );
}

const partsByVariable = new WeakMap<Variable, Part[]>();

/** An object that holds several things is taken apart, since each may have another job. */
export function partsOf(variable: Variable): Part[] {
  const split = ({ name, value }: Part, depth: number): Part[] => {
    if (!isCollection(value) || value.kind !== "object" || depth === 0 || isTable(value))
      return [{ name, value }];
    return value.items.flatMap((item, i) =>
      split({ name: `${name}.${value.keys![i]}`, value: item }, depth - 1),
    );
  };
  if (!partsByVariable.has(variable)) partsByVariable.set(variable, split(variable, 2));
  return partsByVariable.get(variable)!;
}

/** An object that is used as a map or a set. */
function isTable({ items, keys, className }: Collection): boolean {
  const hasOddKey = keys!.some((key) => !/^[a-z_$][\w$]*$/i.test(String(key)));
  return !className && (hasOddKey || items.every((item) => typeof item === "boolean"));
}

export function partsAt({ variables }: Step): Part[] {
  return variables.flatMap(partsOf);
}

/** `path` for `this.path`. */
export function lastWordOf(name: string): string {
  return name.slice(name.lastIndexOf(".") + 1);
}
