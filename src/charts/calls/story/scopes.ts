// The variables at each step, as rows of cells: which cells have just changed, and which
// collections are one and the same object.
import { cached, Table } from "../../drawing/table.js";
import { isCollection, type Collection, type Snapshot, type Variable } from "../recording.js";
import { isUnchanged, keyText, snapshotText } from "../values.js";

/** A plain value, a flat collection, or one row of a grid. */
export interface Run {
  kind: Collection["kind"] | "plain";
  cells: string[];
  keys?: string[];
  /** The indexes of the cells that have just changed. */
  changed?: number[];
  /** Has it just lost items? */
  hasShrunk?: true;
  /** How many items it has before its cells, and after them. */
  earlier?: number;
  more?: number;
  /** Collections with the same tag are one object. */
  tag?: number;
}

export interface ToldVariable {
  name: string;
  isLocal: boolean;
  isChanged: boolean;
  /** Indexes in the story's `runs`. The `own` run of a list of collections has no cells. */
  own: number;
  rows: number[];
  /** What a plain value was before it changed. */
  was?: string;
  /** An earlier variable that holds the very same object. The value is drawn only there. */
  sameAs?: string;
}

const LONGEST_CELL = 36;
/** Of a larger map or set, the newest entries are drawn, or those from its first change on. */
const MOST_ENTRIES = 16;
const LONGEST_PLAIN = 44;

/** The value before the last line ran. It is absent if the variable is new. */
type Before = { value: Snapshot } | undefined;

export class Scopes {
  readonly runs = new Table<Run>();
  readonly variables = new Table<ToldVariable>();
  readonly scopes = new Table<number[]>();

  /** Most values are unchanged and unshared at most steps, and are told only once. */
  private readonly quietVariables = new WeakMap<Variable, number[]>();
  private readonly quietRuns = new WeakMap<Collection, number>();
  /** At this step, the tag of each shared collection, by its id. */
  private shared = new Map<number, number>();

  /** The number of the scope that has these variables, with their changes since `earlier`. */
  tell(variables: readonly Variable[], earlier: readonly Variable[]): number {
    const holderOf = ({ value }: Variable): Variable | undefined =>
      variables.find(
        (it) => isCollection(value) && isCollection(it.value) && it.value.id === value.id,
      );
    const aliases = variables.filter((variable) => (holderOf(variable) ?? variable) !== variable);
    this.shared = sharedIn(variables.filter((variable) => !aliases.includes(variable)));
    const told = variables.flatMap((variable) => {
      const before = earlier.find(({ name }) => name === variable.name);
      const { name, scope, value } = variable;
      if (aliases.includes(variable)) return this.tellAlias(variable, holderOf(variable)!, before);
      const tell = (): number[] => this.tellParts(name, scope === "local", value, before);
      const isQuiet = isSame(value, before) && !this.holdsShared(value);
      return isQuiet ? cached(this.quietVariables, variable, tell) : tell();
    });
    return this.scopes.numberOf(told);
  }

  private tellAlias({ name, scope, value }: Variable, holder: Variable, before: Before): number {
    const [isLocal, isChanged] = [scope === "local", !isSame(value, before)];
    const own = this.runs.numberOf({ kind: "plain", cells: [] });
    return this.variables.numberOf({
      name,
      isLocal,
      isChanged,
      own,
      rows: [],
      sameAs: holder.name,
    });
  }

  private holdsShared(value: Snapshot): boolean {
    return this.shared.size > 0 && collectionsIn(value).some(({ id }) => this.shared.has(id));
  }

  /** An object that holds collections is drawn as one variable for each field. */
  private tellParts(name: string, isLocal: boolean, value: Snapshot, before: Before): number[] {
    if (!hasParts(value)) return [this.tellVariable(name, isLocal, value, before)];
    return value.items.map((item, i) =>
      this.tellVariable(
        `${name}.${keyText(value, i)}`,
        isLocal,
        item,
        itemBefore(value, i, before),
      ),
    );
  }

  private tellVariable(name: string, isLocal: boolean, value: Snapshot, before: Before): number {
    const isChanged = !isSame(value, before);
    const hasRows = isCollection(value) && (isNested(value) || isBoard(value));
    const rows = hasRows
      ? value.items.map((row, i) => this.tellRun(row, itemBefore(value, i, before)))
      : [];
    const own = hasRows
      ? this.runs.numberOf(this.emptyRun(value, before))
      : this.tellRun(value, before);
    const was =
      isChanged && before && !isCollection(value) ? snapshotText(before.value, 16) : undefined;
    return this.variables.numberOf({ name, isLocal, isChanged, own, rows, was });
  }

  private tellRun(value: Snapshot, before: Before): number {
    if (!isCollection(value)) {
      const changed = isSame(value, before) ? undefined : [0];
      const cells = [snapshotText(value, LONGEST_PLAIN)];
      return this.runs.numberOf({ kind: "plain", cells, changed });
    }
    const tell = (): number => {
      const { kind, items, keys, size } = value;
      const isChanged = items.map((item, i) => !isSame(item, itemBefore(value, i, before)));
      const most = kind === "list" ? items.length : MOST_ENTRIES;
      const news = isChanged.includes(true) ? isChanged.indexOf(true) : items.length;
      const from = Math.max(0, Math.min(news, items.length - most));
      const shown = [...items.keys()].slice(from, from + most);
      const changed = shown.filter((i) => isChanged[i]).map((i) => i - from);
      return this.runs.numberOf({
        ...this.emptyRun(value, before),
        earlier: from || undefined,
        more: size - from - shown.length || undefined,
        cells: shown.map((i) => snapshotText(items[i], LONGEST_CELL)),
        keys: keys && shown.map((i) => keyText(value, i)),
        changed: changed.length > 0 ? changed : undefined,
      });
    };
    const isQuiet = isSame(value, before) && !this.shared.has(value.id);
    return isQuiet ? cached(this.quietRuns, value, tell) : tell();
  }

  private emptyRun({ kind, id, size, items }: Collection, before: Before): Run {
    return {
      kind,
      cells: [],
      hasShrunk: (isCollection(before?.value) && before.value.size > size) || undefined,
      more: size - items.length || undefined,
      tag: this.shared.get(id),
    };
  }
}

function isSame(value: Snapshot, before: Before): boolean {
  return before !== undefined && isUnchanged(value, before.value);
}

/** The item that was at the same index, or under the same key. In a set, the item itself. */
function itemBefore(now: Collection, index: number, before: Before): Before {
  const old = before?.value;
  if (!isCollection(old) || old.kind !== now.kind) return undefined;
  const [names, oldNames] = [now.keys ?? now.items, old.keys ?? old.items];
  const isInPlace = now.kind === "list" || Object.is(names[index], oldNames[index]);
  const at = isInPlace ? index : oldNames.indexOf(names[index]);
  return at >= 0 && at < old.items.length ? { value: old.items[at] } : undefined;
}

function isNested({ kind, items }: Collection): boolean {
  return (kind === "list" || kind === "set") && items.some(isCollection);
}

/** Such as `["..Q", "Q..", "..."]`. Its texts stand one above the other. */
function isBoard({ kind, items }: Collection): boolean {
  const isRow = (item: Snapshot): boolean =>
    typeof item === "string" && item.length > 2 && item.length === String(items[0]).length;
  return kind === "list" && items.length > 1 && items.every(isRow) && /[.#]/.test(items.join(""));
}

function hasParts(value: Snapshot): value is Collection {
  const isRecord = isCollection(value) && value.kind === "object" && value.size <= 12;
  return isRecord && value.items.some(isCollection);
}

const collections = new WeakMap<Collection, Collection[]>();

/** Those that are drawn with room for a tag. */
function collectionsIn(value: Snapshot): Collection[] {
  if (!isCollection(value)) return [];
  const withRows = (part: Collection): Collection[] =>
    isNested(part) ? [part, ...part.items.filter(isCollection)] : [part];
  return cached(collections, value, () =>
    (hasParts(value) ? value.items.filter(isCollection) : [value]).flatMap(withRows),
  );
}

function sharedIn(variables: readonly Variable[]): Map<number, number> {
  const [seen, tags] = [new Set<number>(), new Map<number, number>()];
  for (const { value } of variables) {
    for (const { id } of collectionsIn(value)) {
      if (seen.has(id) && !tags.has(id)) tags.set(id, tags.size + 1);
      seen.add(id);
    }
  }
  return tags;
}
