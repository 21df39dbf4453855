// Sorts the top level of a file by what each statement can do for the function that is called.
// Students leave self-tests there, and those must not fail a call, slow it, or fill its tables.
import type { Node } from "estree";
import type { Unit, Variable } from "./units.js";

export type Role =
  /** It declares something that the function uses. */
  | "needed"
  /** It may change something that the function uses. An error ends this statement alone. */
  | "set-up"
  /** It runs the file's own functions, and changes nothing that the function uses. It is left out. */
  | "self-test"
  /** It is run, and an error in it is ignored. */
  | "other";

/** Nobody has vouched for the file, so each name is followed only once in each direction. */
export class TopLevel {
  private readonly declarers: Map<Variable, Unit[]>;
  private readonly users: Map<Variable, Unit[]>;
  private readonly functions: Set<Variable>;

  /** `called` is the function itself, if it has a name. A call of it is a test, and no set-up. */
  constructor(
    private readonly units: readonly Unit[],
    private readonly called?: Variable,
  ) {
    this.declarers = indexBy(units, ({ declares }) => declares);
    this.users = indexBy(units, ({ mentions }) => mentions);
    this.functions = new Set([...this.declarers.keys()].filter(isFunction));
  }

  /** `wanted` is what the file is loaded for. */
  roles(wanted: readonly Variable[]): Map<Node, Role> {
    const { units, called, functions } = this;
    // A class cannot stand in a `try`, and its static parts run when it is declared.
    const roots = units.filter(({ isExporting, node }) => isExporting || hasStaticCode(node));
    const needed = new Set([...roots, ...wanted.flatMap((each) => this.declarers.get(each) ?? [])]);
    const state = new Set(wanted);
    for (const { mentions } of needed) follow(mentions, this.declarers, state, needed);
    const kept = new Set([...needed, ...units.filter(({ node }) => isInert(node))]);
    const setUp = this.setUp(kept, state);

    const isCaller = ({ calls }: Unit): boolean =>
      [...calls].some((each) => each === called || functions.has(each));
    const callers = new Set(units.filter(isCaller));
    const seen = new Set([called]);
    for (const { declares } of callers) follow(declares, this.users, seen, callers);

    const roleOf = (unit: Unit): Role =>
      kept.has(unit)
        ? "needed"
        : setUp.has(unit)
          ? "set-up"
          : callers.has(unit)
            ? "self-test"
            : "other";
    return new Map(units.map((unit) => [unit.node, roleOf(unit)]));
  }

  /** What touches the state may share more with it, and then what touches that counts too. */
  private setUp(kept: ReadonlySet<Unit>, state: Set<Variable>): Set<Unit> {
    const { called, functions, users } = this;
    const touches = ({ handles, calls }: Unit, name: Variable): boolean =>
      handles.has(name)
        ? !isConstant(name)
        : calls.has(name) && name !== called && !functions.has(name);
    const touching = new Set(this.units.filter(({ changesBuiltIn }) => changesBuiltIn));
    const addTouchers = (name: Variable): void => {
      for (const unit of users.get(name) ?? []) if (touches(unit, name)) touching.add(unit);
    };
    for (const name of users.keys()) if (state.has(name) || isOwnImport(name)) addTouchers(name);

    const found = new Set<Unit>();
    const [seenAbove, seenBelow] = [new Set([called]), new Set([called])];
    for (const unit of touching) {
      follow(unit.declares, users, seenAbove, touching);
      if (kept.has(unit)) continue;
      const parts = new Set([unit]);
      for (const part of parts) {
        found.add(part);
        follow(part.mentions, this.declarers, seenBelow, parts);
        for (const name of part.handles) {
          if (!state.has(name)) addTouchers(name);
          state.add(name);
        }
      }
    }
    return found;
  }
}

/** Adds to `reached` the units that `index` has for each name that has not been `seen`. */
function follow(
  names: Iterable<Variable>,
  index: ReadonlyMap<Variable, Unit[]>,
  seen: Set<Variable | undefined>,
  reached: Set<Unit>,
): void {
  for (const name of names) {
    if (!seen.has(name)) for (const unit of index.get(name) ?? []) reached.add(unit);
    seen.add(name);
  }
}

function indexBy(
  units: readonly Unit[],
  namesOf: (unit: Unit) => Iterable<Variable>,
): Map<Variable, Unit[]> {
  const index = new Map<Variable, Unit[]>();
  for (const unit of units) {
    for (const name of namesOf(unit)) {
      if (!index.has(name)) index.set(name, []);
      index.get(name)!.push(unit);
    }
  }
  return index;
}

/** Running it only gives a name to code. */
function isInert(node: Node): boolean {
  const type = node.type === "VariableDeclarator" ? node.init?.type : node.type;
  return /^(Function|ArrowFunction|Class)(Declaration|Expression)$/.test(type ?? "");
}

function hasStaticCode(node: Node): boolean {
  const made = node.type === "VariableDeclarator" ? node.init : node;
  if (made?.type !== "ClassDeclaration" && made?.type !== "ClassExpression") return false;
  const parts = made.body.body.filter(({ type }) => type !== "MethodDefinition");
  return parts.some((part) => part.type === "StaticBlock" || part.static);
}

function isFunction({ defs, references }: Variable): boolean {
  return isInert(defs[0].node) && references.every((each) => each.init || !each.isWrite());
}

function isConstant({ defs: [{ node, parent }] }: Variable): boolean {
  return Object(parent).kind === "const" && node.init?.type === "Literal";
}

/** What a helper file does with a call cannot be seen from here. */
function isOwnImport({ defs: [{ node, parent }] }: Variable): boolean {
  const path = Object(parent).source ?? node.init?.arguments?.[0];
  return String(path?.value).startsWith(".");
}
