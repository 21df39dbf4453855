// Reads the top level of a file as units, and says which names each declares and uses.
import type { ScopeManager } from "eslint-scope";
import type { Identifier, Node, Program } from "estree";
import { walk } from "estree-walker";

export type Scope = NonNullable<ReturnType<ScopeManager["acquire"]>>;
export type Variable = NonNullable<Reference["resolved"]>;
type Reference = Scope["through"][number];

/** A statement, or one variable of a declaration of several. */
export interface Unit {
  node: Node;
  /** Each of these holds top-level names of the file. */
  declares: Variable[];
  mentions: Set<Variable>;
  /** Those that it may change, or hand on. */
  handles: Set<Variable>;
  calls: Set<Variable>;
  changesBuiltIn: boolean;
  /** It makes the default export, or one in CommonJS's way. */
  isExporting: boolean;
}

export function unitsOf(program: Program, scope: Scope): Unit[] {
  const reader = new Reader(scope);
  const nodes = program.body.flatMap((statement): Node[] => {
    if (/^(Import|ExportAll)Declaration$/.test(statement.type)) return [];
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (!node) return [];
    return node.type === "VariableDeclaration" ? node.declarations : [node];
  });
  return nodes.map((node) => reader.read(node));
}

class Reader {
  private readonly references: Map<Node, Reference>;
  private readonly names: Map<Node, Variable>;
  /** Expressions whose value is looked at, and neither changed nor handed on. */
  private readonly onlyRead = new Set<Node>();

  constructor({ variables, through }: Scope) {
    const all = [...variables.flatMap((each) => each.references), ...through];
    this.references = new Map(all.map((each) => [each.identifier as Node, each]));
    this.names = new Map(
      variables.flatMap((each) => each.identifiers.map((id) => [id as Node, each] as const)),
    );
  }

  read(node: Node): Unit {
    const unit: Unit = {
      node,
      declares: [],
      mentions: new Set(),
      handles: new Set(),
      calls: new Set(),
      changesBuiltIn: false,
      isExporting: node.type === "ExportDefaultDeclaration",
    };
    walk(node, {
      enter: (inner, parent, key) => {
        if (parent && this.onlyReads(parent)) this.onlyRead.add(inner);
        unit.changesBuiltIn ||= this.changesBuiltIn(inner);
        if (inner.type === "Identifier") this.noteName(unit, inner, parent!, key === "callee");
      },
    });
    return unit;
  }

  private noteName(unit: Unit, name: Identifier, parent: Node, isCalled: boolean): void {
    const declared = /Declarat(ion|or)$/.test(unit.node.type) && this.names.get(name);
    const variable = this.references.get(name)?.resolved;
    if (declared) {
      unit.declares.push(declared);
    } else if (variable) {
      unit.mentions.add(variable);
      if (isCalled) unit.calls.add(variable);
      else if (!this.onlyRead.has(name)) unit.handles.add(variable);
    } else if (variable === null) {
      unit.isExporting ||= (name.name === "module" ? propertyOf(parent) : name.name) === "exports";
    }
  }

  private onlyReads(node: Node): boolean {
    if (node.type === "CallExpression") return Object(node.callee).object?.name === "console";
    if (/^(size|length)$/.test(propertyOf(node))) return this.onlyRead.has(node);
    return node.type === "BinaryExpression" || node.type === "TemplateLiteral";
  }

  private changesBuiltIn(node: Node): boolean {
    if (node.type === "AssignmentExpression") return this.isBuiltIn(node.left);
    if (node.type === "Identifier") return /^global(This)?$/.test(node.name);
    if (node.type !== "CallExpression") return propertyOf(node) === "prototype";
    // Such as Object.assign(Math, …).
    const [first] = node.arguments;
    return first !== undefined && this.isBuiltIn(node.callee) && this.isBuiltIn(first);
  }

  private isBuiltIn(node: Node): boolean {
    if (node.type === "MemberExpression") return this.isBuiltIn(node.object);
    return this.references.get(node)?.resolved === null;
  }
}

function propertyOf(node: Node): string {
  return (node.type === "MemberExpression" && Object(node.property).name) || "";
}
