// Turns one file, already JavaScript, into a function that inside/modules.ts can run. Its imports
// and exports become calls of a `Link`, and top-level.ts says which statements stay.
import { parse } from "acorn";
import { analyze } from "eslint-scope";
import type { Identifier, ImportDeclaration, Literal, Node, Program, WhileStatement } from "estree";
import { walk } from "estree-walker";
import MagicString from "magic-string";
import { codeTokens } from "../../../course/code/tokens.js";
import type { RewriteRegExp } from "./regexp-literals.js";
import { TopLevel, type Role } from "./top-level.js";
import { unitsOf, type Scope, type Unit, type Variable } from "./units.js";

const LINK = "__link";
const DEFAULT = "__default";

type Statement = Program["body"][number];

/** What the host wants changed besides. */
export interface Edits {
  regExp: RewriteRegExp;
  eachRound?: string;
}

/** `name` is the function that will be called. A helper file has none: all its exports count. */
export function linked(javascript: string, edits: Edits, name?: string): MagicString {
  const options = { ecmaVersion: 2025, sourceType: "module", ranges: true } as const;
  const lenient = { ...options, allowReturnOutsideFunction: true };
  const program = parse(javascript, lenient) as unknown as Program;
  const scopes = analyze(program, { ecmaVersion: 2022, sourceType: "module", ignoreEval: true });
  return new Linker(javascript, program, scopes.acquire(program, true)!, edits).link(name);
}

class Linker {
  private readonly code: MagicString;
  private readonly units: Map<Node, Unit>;
  /** The lines that fetch each import, the expression for each imported name, and for each export. */
  private readonly fetches: string[] = [];
  private readonly imported = new Map<string, string>();
  private readonly exported = new Map<string, string>();
  private isModule = false;

  constructor(
    javascript: string,
    private readonly program: Program,
    private readonly scope: Scope,
    private readonly edits: Edits,
  ) {
    this.units = new Map(unitsOf(program, scope).map((unit) => [unit.node, unit]));
    this.code = new MagicString(javascript);
    if (javascript.startsWith("#!")) this.code.remove(0, javascript.indexOf("\n"));
  }

  link(name?: string): MagicString {
    const { code, program, exported } = this;
    for (const each of program.body) if (each.type === "ImportDeclaration") this.import(each);
    this.replaceExpressions();
    for (const statement of program.body) this.export(statement);
    const variable = (local?: string): Variable | undefined => this.scope.set.get(local ?? "");
    const called =
      variable(name && (exported.get(name) ?? name)) ?? variable(name && exported.get("default"));
    const locals = name ? [called] : [...exported.values()].map(variable);
    const wanted = locals.flatMap((each) => each ?? []);
    const roles = new TopLevel([...this.units.values()], called).roles(wanted);
    for (const statement of program.body) this.guard(statement, roles);

    const getter = (local: string): string => `() => ${this.imported.get(local) ?? local}`;
    const getters = [...exported].map(
      ([key, local]) => `[${JSON.stringify(key)}]: ${getter(local)}`,
    );
    const opening = [
      this.isModule ? `${LINK}.export({ ${getters.join(", ")} });` : "",
      variable(name) ? `${LINK}.offer(${getter(name!)});` : "",
      ...this.fetches,
    ];
    // The inner function lets the file declare a `require` or a `module` of its own.
    return code
      .prepend(`(${LINK}, module, exports, require) => (async () => { ${opening.join(" ")}\n`)
      .append("\n})()");
  }

  /** Returns the variable that holds the module. */
  private fetch({ raw }: Literal): string {
    const holder = `__import${this.fetches.length}`;
    this.fetches.push(`const ${holder} = await ${LINK}.import(${raw});`);
    return holder;
  }

  private import(statement: ImportDeclaration): void {
    const holder = this.fetch(statement.source);
    for (const each of statement.specifiers) {
      const key = each.type === "ImportSpecifier" ? nameOf(each.imported) : "default";
      const isWhole = each.type === "ImportNamespaceSpecifier";
      this.imported.set(each.local.name, isWhole ? holder : member(holder, key));
    }
    this.drop(statement);
  }

  /** No real `import()` may be left: Node would answer it with an error from outside the context. */
  private replaceExpressions(): void {
    const { code, imported, edits } = this;
    const uses = new Set<Node>(
      [...imported.keys()].flatMap((name) =>
        this.scope.set.get(name)!.references.map(({ identifier }) => identifier as Node),
      ),
    );
    walk(this.program, {
      enter(node, parent) {
        const [start, end] = node.range!;
        if (node.type === "ImportExpression") {
          code.update(start, start + "import".length, `${LINK}.import`);
        } else if (node.type === "MetaProperty" && node.meta.name === "import") {
          code.update(start, end, " Object()");
        } else if (node.type === "Literal" && "regex" in node) {
          const text = edits.regExp(node.regex);
          if (text) code.update(start, end, ` ${LINK}.regExp(${text})`);
        } else if (edits.eachRound && /^(For\w*|(Do)?While)Statement$/.test(node.type)) {
          const [from, to] = (node as WhileStatement).body.range!;
          code.prependRight(from, `{${edits.eachRound}`).appendLeft(to, "}");
        } else if (node.type === "Identifier" && uses.has(node)) {
          const key = parent?.type === "Property" && parent.shorthand ? `${node.name}: ` : "";
          code.update(start, end, key + imported.get(node.name));
        }
      },
    });
  }

  private export(statement: Statement): void {
    const { code, exported } = this;
    const [start, end] = statement.range!;
    this.isModule ||= statement.type.startsWith("Export");
    if (statement.type === "ExportAllDeclaration") {
      const holder = this.fetch(statement.source);
      if (statement.exported) exported.set(nameOf(statement.exported), holder);
      else this.fetches.push(`${LINK}.exportAll(${holder});`);
      this.drop(statement);
    } else if (statement.type === "ExportDefaultDeclaration") {
      const { declaration } = statement;
      const own = declaration.type.endsWith("Declaration") && Object(declaration).id?.name;
      exported.set("default", own || DEFAULT);
      const [, keyword] = codeTokens(code.original.slice(start, end));
      code.update(start, start + keyword.end, own ? "" : `const ${DEFAULT} =`);
      code.appendLeft(end, ";");
    } else if (statement.type === "ExportNamedDeclaration" && statement.declaration) {
      const { declaration } = statement;
      const nodes =
        declaration.type === "VariableDeclaration" ? declaration.declarations : [declaration];
      for (const { name } of nodes.flatMap((node) => this.units.get(node)!.declares))
        exported.set(name, name);
      code.remove(start, declaration.range![0]);
    } else if (statement.type === "ExportNamedDeclaration") {
      const holder = statement.source && this.fetch(statement.source);
      for (const each of statement.specifiers) {
        const local = nameOf(each.local);
        exported.set(nameOf(each.exported), holder ? member(holder, local) : local);
      }
      this.drop(statement);
    }
  }

  private guard(statement: Statement, roles: ReadonlyMap<Node, Role>): void {
    const node = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (!node) return;
    if (node.type !== "VariableDeclaration") return this.wrap(node, roles.get(node));
    if (node.declarations.every((each) => roles.get(each) === "needed")) return;
    // Each variable becomes a statement. A `var` is seen outside the `try` that it stands in.
    let from = node.range![0];
    for (const each of node.declarations) {
      const role = roles.get(each);
      this.code.update(from, each.range![0], ";");
      this.wrap(each, role, role === "needed" ? `${node.kind} ` : "var ");
      from = each.range![1];
    }
  }

  /** Code without semicolons must not run together across the gap. */
  private drop({ range }: Node): void {
    this.code.overwrite(...range!, ";");
  }

  private wrap(node: Node, role: Role = "needed", keyword = ""): void {
    const [start, end] = node.range!;
    if (role === "self-test") return this.drop(node);
    const handler = role === "set-up" ? `${LINK}.noteSetUpError(error)` : "";
    const [before, after] =
      role === "needed" ? ["", ""] : ["try {", `} catch (error) {${handler}}`];
    this.code.prependRight(start, before + keyword).appendLeft(end, after);
  }
}

function nameOf(node: Identifier | Literal): string {
  return node.type === "Identifier" ? node.name : String(node.value);
}

function member(holder: string, key: string): string {
  return /^[a-z_$][\w$]*$/i.test(key) ? `${holder}.${key}` : `${holder}[${JSON.stringify(key)}]`;
}
