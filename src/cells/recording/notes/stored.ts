// Finds a list that was stored and then changed: `found.push(path)`, where a copy was meant.
import {
  isCollection,
  type Collection,
  type Observation,
  type Snapshot,
} from "../../../charts/calls/recording.js";
import { snapshotText } from "../../../charts/calls/values.js";
import { entriesOf, idOf, isEqual, partsAt } from "./compare.js";
import { ancestorsOf, type Run } from "./run.js";

/** A collection as it was from one step on. */
interface Version {
  step: number;
  value: Collection;
}

interface Store {
  /** The first step that shows it. */
  step: number;
  /** The step whose line made it. */
  cause: number;
  /** What was stored. */
  item: Snapshot;
  /** The name of a variable, the id of a collection, or nothing for the result of the run. */
  holder?: string | number;
}

export function storedThenChanged(run: Run): Observation[] {
  const histories = historiesOf(run);
  const stores = [...inCollections(run, histories), ...inVariables(run), ...inResult(run)];
  const byLine = new Map<number, Observation>();
  for (const store of stores) {
    const { line } = run.steps[store.cause];
    for (const list of byLine.has(line) ? [] : listsIn(store.item, 2)) {
      const observation = new Suspect(run, store, list, histories.get(list.id) ?? []).observation(
        stores,
      );
      if (observation && !byLine.has(line)) byLine.set(line, observation);
    }
  }
  return [...byLine.values()];
}

function historiesOf({ steps }: Run): Map<number, Version[]> {
  const histories = new Map<number, Version[]>();
  const note = (value: Snapshot, step: number): void => {
    if (!isCollection(value) || histories.get(value.id)?.at(-1)!.value === value) return;
    if (!histories.has(value.id)) histories.set(value.id, []);
    histories.get(value.id)!.push({ step, value });
    for (const item of value.items) note(item, step);
  };
  for (const [i, { variables }] of steps.entries())
    for (const { value } of variables) note(value, i);
  return histories;
}

/** Only a collection that never loses an item keeps results. The others are stacks and boards. */
function inCollections(run: Run, histories: Map<number, Version[]>): Store[] {
  return [...histories].flatMap(([holder, versions]) => {
    const stores: Store[] = [];
    for (const [i, { step, value }] of versions.slice(1).entries()) {
      const before = versions[i].value;
      const isNew = (item: Snapshot, at: number): boolean => idOf(item) !== idOf(before.items[at]);
      const hasLost =
        value.size < before.size ||
        before.items.some((item, at) => idOf(item) && isNew(value.items[at], at));
      if (hasLost) return [];
      for (const item of value.items.filter(isNew))
        stores.push({ step, cause: run.causeOf(step), item, holder });
    }
    return stores;
  });
}

/** The last thing that each variable or property outside a call is given, as in `best = path`. */
function inVariables(run: Run): Store[] {
  const held = new Map<string, (number | undefined)[]>();
  const last = new Map<string, Store>();
  for (const [step, { kind, call }] of run.steps.entries()) {
    for (const { name, value } of partsAt(run.steps[step])) {
      const isLocal = run.steps[step].variables.some(
        (each) => each.name === name && each.scope === "local",
      );
      const ids = held.get(name);
      if (!ids) held.set(name, [idOf(value)]);
      // A local of a recursive call is another variable in each call.
      const isShared = !isLocal || !run.calls[call ?? -1]?.isRecursive;
      if (!ids || ids.at(-1) === idOf(value) || !isShared) continue;
      const isPutBack = ids.includes(idOf(value));
      ids.push(idOf(value));
      if (isPutBack || kind === "call") last.delete(name);
      else last.set(name, { step, cause: run.causeOf(step), item: value, holder: name });
    }
  }
  return [...last.values()];
}

/** What is yielded, or returned inside something else, and ends up in the result of the run. */
function inResult({ steps, facts }: Run): Store[] {
  const results = new Set(listsIn(facts.result, 3).map(({ id }) => id));
  return steps.flatMap(({ kind, value }, step) => {
    const given =
      kind === "yield"
        ? [value]
        : kind === "return" && isCollection(value) && value.size === 1
          ? value.items
          : [];
    return given
      .filter((item) => results.has(idOf(item)!))
      .map((item) => ({ step, cause: step, item }));
  });
}

/** The lists, sets and maps in a value, itself included. */
function listsIn(value: Snapshot, depth: number): Collection[] {
  if (!isCollection(value)) return [];
  const inner = depth > 0 ? value.items.flatMap((item) => listsIn(item, depth - 1)) : [];
  return value.kind === "object" ? inner : [value, ...inner];
}

/** One list that has been stored. To fill it in afterwards is right, and to work on with it is not. */
class Suspect {
  constructor(
    private readonly run: Run,
    private readonly store: Store,
    private readonly list: Collection,
    private readonly history: Version[],
  ) {}

  observation(stores: Store[]): Observation | undefined {
    const { run, store, list, history } = this;
    const last = history.at(-1);
    if (!last || last.step <= store.step || isEqual(last.value, list)) return undefined;
    const change = history.find(({ step, value }) => step > store.step && !isEqual(value, list))!;
    const cause = run.causeOf(change.step);
    const name = this.nameAt(cause);
    if (!name || !this.isWorkedOn(stores)) return undefined;
    const stored = `${this.nameAt(store.cause) ?? name} is stored as ${snapshotText(list)}, and not copied.`;
    const changed = `At step ${cause}, line ${run.steps[cause].line} changes ${name} to ${snapshotText(change.value)}.`;
    return run.observation(
      "stored-then-changed",
      store.cause,
      `${stored} ${changed} The stored ${list.kind} changes too.`,
    );
  }

  private isWorkedOn(stores: Store[]): boolean {
    const { run, store, list, history } = this;
    const maker = run.callAt(store.cause);
    const recursion =
      maker && [maker, ...ancestorsOf(maker)].find(({ isRecursive }) => isRecursive);
    const later = history.filter(({ step }) => step > store.step);
    const wasInUse = history.length - later.length > 1;
    const outlivesCall = later.at(-1)!.step > (recursion?.lastStep ?? Infinity);
    if (outlivesCall && wasInUse && history[0].step <= recursion!.firstStep) return true;
    // A remembered result, which the caller then changes.
    if (outlivesCall && maker!.isRecursive && idOf(maker!.result) === list.id) return true;
    if (wasInUse && later.some(({ value }) => value.size < list.size)) return true;
    const isStoredAgain = ({ holder, item }: Store): boolean =>
      holder === store.holder &&
      listsIn(item, 2).some((other) => other.id === list.id && !isEqual(other, list));
    return stores.some(isStoredAgain);
  }

  /** How a step reaches the list, other than through what holds it. */
  private nameAt(step: number): string | undefined {
    const { store, list } = this;
    for (const { name, value } of partsAt(this.run.steps[step])) {
      if (!isCollection(value) || store.holder === name || store.holder === value.id) continue;
      if (value.id === list.id) return name;
      const key = [...entriesOf(value)].find(([, item]) => idOf(item) === list.id)?.[0];
      if (key !== undefined && value.kind === "list") return `${name}[${key}]`;
    }
    return undefined;
  }
}
