// Which cells above a cell must have run before it: those that declare a name that it reaches, and
// those that may change the value of such a name. Cells are known by their places, from 0.

/**
 * A number is any use that lets other code reach the value: a call, an argument, a new name for it.
 * It says how deep the part lies that is passed on: 0 for `grid`, 2 for `grid[y][x]`.
 */
export type Use = "read" | "assign" | number;

export type Mention = [name: string, use: Use];

export interface Declaration {
  name: string;
  /** Otherwise it is a function or part of a package, which passing cannot change. */
  isData: boolean;
  /** A `var` keeps the value of an earlier declaration until it is given its own. */
  isVar: boolean;
  /** How deep the numbers and strings lie, if it is written out and holds nothing else. */
  plainAt?: number;
  /** In the code that gives it its value. */
  mentions: Mention[];
}

export interface Usage {
  declarations: Declaration[];
  /** In the code that runs with the cell: all but its top-level functions. */
  mentions: Mention[];
  /** The names that it uses and does not declare, and the modules that it imports. */
  outside: string[];
  imports: string[];
}

export const NO_USAGE: Usage = { declarations: [], mentions: [], outside: [], imports: [] };

/** One declaration of a name. A later cell may declare the name again. */
export interface Binding extends Declaration {
  cell: number;
}

interface Facts {
  /** What each name means once the cell has declared its own. */
  scope: Map<string, Binding>;
  reaches: Set<Binding>;
  changes: Set<Binding>;
  /** As in `Array.prototype.sum = …`, which any later cell may depend on. */
  changesGlobal: boolean;
}

export class Needs {
  private readonly facts: Facts[] = [];

  constructor(readonly usages: readonly Usage[]) {
    for (const [cell, usage] of usages.entries()) {
      const scope = new Map(this.facts.at(-1)?.scope);
      const kept = usage.declarations.flatMap(
        ({ name, isVar }) => (isVar && scope.get(name)) || [],
      );
      for (const each of usage.declarations) scope.set(each.name, { ...each, cell });
      const facts: Facts = {
        scope,
        reaches: new Set(kept),
        changes: new Set(kept),
        changesGlobal: false,
      };
      this.facts.push(facts);
      const all = [usage, ...usage.declarations].flatMap(({ mentions }) => mentions);
      this.findReach(facts, all);
      this.findChanges(facts, usage.mentions);
    }
  }

  /** The names from above that the cell uses, itself or through the functions that it uses. */
  bindingsOf(cell: number): Binding[] {
    return [...this.facts[cell].reaches].filter((binding) => binding.cell < cell);
  }

  /** The cells that it needs, in order. */
  of(cell: number): number[] {
    const wanted = new Set(this.bindingsOf(cell));
    const needed = new Set<number>();
    for (let before = -1; before < needed.size;) {
      before = needed.size;
      for (const [above, { changes, changesGlobal }] of this.facts.slice(0, cell).entries()) {
        const matters = (binding: Binding): boolean =>
          binding.cell === above || changes.has(binding);
        if (!changesGlobal && ![...wanted].some(matters)) continue;
        needed.add(above);
        // A function that it has stored may be called later, when a name means something new.
        for (const binding of this.facts[above].reaches) {
          wanted.add(binding).add(this.facts[cell].scope.get(binding.name)!);
        }
      }
    }
    return [...needed].toSorted((a, b) => a - b);
  }

  private findReach({ scope, reaches }: Facts, mentions: Mention[]): void {
    for (const [name] of mentions) if (scope.has(name)) reaches.add(scope.get(name)!);
    // A set's loop also visits what is added during it.
    for (const binding of reaches) {
      for (const [name] of binding.mentions) if (scope.has(name)) reaches.add(scope.get(name)!);
    }
  }

  /** A value that is passed on may be called, or may be part of the values that it was made from. */
  private findChanges(facts: Facts, mentions: Mention[]): void {
    const passed = new Set<Binding>();
    const note = (found: Mention[], scope: Facts["scope"]): void => {
      for (const [name, use] of found) {
        const binding = scope.get(name);
        if (!binding && use === "assign") facts.changesGlobal = true;
        if (!binding || use === "read") continue;
        if (use !== "assign" && use >= (binding.plainAt ?? Infinity)) continue;
        passed.add(binding);
        if (binding.isData || use === "assign") facts.changes.add(binding);
      }
    };
    note(mentions, facts.scope);
    for (const binding of passed) {
      note(binding.mentions, facts.scope);
      if (binding.isData) note(binding.mentions, this.facts[binding.cell].scope);
    }
  }
}
