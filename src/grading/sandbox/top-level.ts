// Sorts the top level of a file by what each statement can do for the function that is called.
// Students leave self-tests there, and those must not fail a call, slow it, or fill its tables.
import type { ScopeManager } from "eslint-scope";
import type { Node, Program } from "estree";
import { walk } from "estree-walker";

export type Scope = NonNullable<ReturnType<ScopeManager["acquire"]>>;
export type Variable = NonNullable<Reference["resolved"]>;
type Reference = Scope["through"][number];

export type Role =
  /** It declares something that the function uses. */
  | "needed"
  /** It may change something that the function uses. An error ends this statement alone. */
  | "set-up"
  /** It runs the file's own functions, and changes nothing that the function uses. It is left out. */
  | "self-test"
  /** It is run, and an error in it is ignored. */
  | "other";

/** A statement, or one variable of a declaration of several. */
interface Unit {
  node: Node;
  /** The file's top-level names that it mentions, that it may change or hand on, and that it calls. */
  mentions: Set<Variable>;
  handles: Set<Variable>;
  calls: Set<Variable>;
  /** It may change a built-in, or makes CommonJS exports. */
  isGlobal: boolean;
  isExporting: boolean;
}

function unitNodes(program: Program): Node[] {
  return program.body.flatMap((statement): Node[] => {
    if (statement.type === "ImportDeclaration" || statement.type === "ExportAllDeclaration")
      return [];
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (!node) return [];
    return node.type === "VariableDeclaration" ? node.declarations : [node];
  });
}

export class TopLevel {
  private readonly units: Unit[];
  private readonly declarers = new Map<Variable, Unit[]>();

  constructor(program: Program, scope: Scope) {
    const references = new Map<Node, Reference>(
      [...scope.variables.flatMap((each) => each.references), ...scope.through].map((each) => [
        each.identifier as Node,
        each,
      ]),
    );
    const names = new Map(
      scope.variables.flatMap((each) => each.identifiers.map((id) => [id as Node, each] as const)),
    );
    this.units = unitNodes(program).map((node) => this.read(node, references, names));
  }

  /** `wanted` is what the file is loaded for; `called` is the function itself, if it has a name. */
  roles(wanted: readonly Variable[], called?: Variable): Map<Node, Role> {
    // A class cannot stand in a `try`, and its static parts run when it is declared.
    const roots = this.units.filter(({ isExporting, node }) => isExporting || hasStaticCode(node));
    const needed = this.reach([...roots, ...wanted.flatMap((each) => this.declarersOf(each))]);
    const state = new Set([...wanted, ...[...needed].flatMap(({ mentions }) => [...mentions])]);
    const setUp = this.setUp(needed, state, called);
    const others = this.units.filter((unit) => !needed.has(unit) && !setUp.has(unit));
    const isSelfTest = (unit: Unit): boolean =>
      [...this.reach([unit], called)].some(({ calls }) =>
        [...calls].some((each) => each === called || isFunction(each)),
      );
    const selfTests = new Set(others.filter(isSelfTest));
    return new Map(
      this.units.map((unit): [Node, Role] => {
        if (needed.has(unit) || isInert(unit.node)) return [unit.node, "needed"];
        if (setUp.has(unit)) return [unit.node, "set-up"];
        return [unit.node, selfTests.has(unit) ? "self-test" : "other"];
      }),
    );
  }

  /** What touches the state may share more with it, and then what touches that counts too. */
  private setUp(needed: Set<Unit>, state: Set<Variable>, called?: Variable): Set<Unit> {
    const touches = ({ isGlobal, handles, calls }: Unit): boolean =>
      isGlobal ||
      [...handles].some((each) => state.has(each) && !isConstant(each)) ||
      [...calls].some(
        (each) => each !== called && !isFunction(each) && (state.has(each) || isOwnImport(each)),
      ) ||
      [...handles].some(isOwnImport);
    const reached = new Map(
      this.units
        .filter((unit) => !needed.has(unit) && !isInert(unit.node))
        .map((unit) => [unit, [...this.reach([unit], called)]]),
    );
    const found = new Set<Unit>();
    for (let before = -1; before < found.size;) {
      before = found.size;
      for (const [unit, parts] of reached) {
        if (!parts.some(touches)) continue;
        reached.delete(unit);
        for (const part of parts) {
          found.add(part);
          for (const each of part.handles) state.add(each);
        }
      }
    }
    return found;
  }

  /** These units, and the declarations of all that they lead to, except through `stop`. */
  private reach(units: readonly Unit[], stop?: Variable): Set<Unit> {
    const reached = new Set(units);
    for (const { mentions } of reached) {
      for (const variable of mentions) {
        if (variable !== stop) for (const unit of this.declarersOf(variable)) reached.add(unit);
      }
    }
    return reached;
  }

  private declarersOf(variable: Variable): Unit[] {
    return this.declarers.get(variable) ?? [];
  }

  private read(node: Node, references: Map<Node, Reference>, names: Map<Node, Variable>): Unit {
    const isExporting = node.type === "ExportDefaultDeclaration";
    const [mentions, handles, calls] = [0, 1, 2].map(() => new Set<Variable>());
    const unit: Unit = { node, mentions, handles, calls, isGlobal: false, isExporting };
    const isDeclaration = /Declarat(ion|or)$/.test(node.type);
    const declare = (variable: Variable): void =>
      void this.declarers.set(variable, [...this.declarersOf(variable), unit]);
    const isBuiltIn = (part: Node): boolean =>
      part.type === "MemberExpression"
        ? isBuiltIn(part.object)
        : references.get(part)?.resolved === null;
    const sizeReads = new Set<Node>();
    walk(node, {
      enter(inner, parent, key) {
        if (inner.type === "AssignmentExpression") unit.isGlobal ||= isBuiltIn(inner.left);
        if (inner.type === "CallExpression" && isBuiltIn(inner.callee)) {
          unit.isGlobal ||= inner.arguments.slice(0, 1).some(isBuiltIn);
        }
        if (
          inner.type === "MemberExpression" &&
          /^(size|length)$/.test(Object(inner.property).name) &&
          isOnlyRead(parent!)
        )
          sizeReads.add(inner);
        if (inner.type !== "Identifier") return;
        if (isDeclaration && names.has(inner)) return declare(names.get(inner)!);
        if (inner.name === "prototype" && key === "property") unit.isGlobal = true;
        const reference = references.get(inner);
        if (reference?.resolved) {
          mentions.add(reference.resolved);
          if (key === "callee") calls.add(reference.resolved);
          else if (!isOnlyRead(parent!) && !sizeReads.has(parent!)) handles.add(reference.resolved);
        } else if (reference) {
          const member = parent?.type === "MemberExpression" ? Object(parent.property).name : "";
          unit.isGlobal ||= inner.name === "globalThis" || inner.name === "global";
          unit.isExporting ||= [inner.name, inner.name === "module" && member].includes("exports");
        }
      },
    });
    return unit;
  }
}

/** A name that stands directly in this is looked at, and neither changed nor handed on. */
function isOnlyRead(parent: Node): boolean {
  if (parent.type === "CallExpression") return Object(parent.callee).object?.name === "console";
  return parent.type === "BinaryExpression" || parent.type === "TemplateLiteral";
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
