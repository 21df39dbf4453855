// Describes a function as it is written: its name, its lines, and how it uses what it mentions.
import type * as ES from "estree";
import { walk } from "estree-walker";
import type { Site, Uses } from "../protocol.js";
import { isFunction, type Program } from "./program.js";

export function siteOf(program: Program, node: ES.Function, parameters: string[]): Site {
  const name = ownName(program, node);
  const parent = program.parents.get(node)!;
  const taker = "arguments" in parent ? nameIn(program, parent.callee) : undefined;
  const firstLine = program.lineOf(node)!;
  return {
    name: name ?? (taker ? `${taker} callback` : "anonymous"),
    isAnonymous: name === undefined,
    isExpression: node.body.type !== "BlockStatement",
    parameters,
    firstLine,
    lastLine: Math.max(firstLine, program.lineOf(node, "end") ?? 0),
    uses: usesIn(program, node, name),
  };
}

function ownName(program: Program, node: ES.Function | ES.Class): string | undefined {
  if ("id" in node && node.id) return nameIn(program, node.id);
  const parent = program.parents.get(node as ES.Node)!;
  if (parent.type === "MethodDefinition" && parent.kind === "constructor") {
    const owner = program.parents.get(program.parents.get(parent)!) as ES.Class;
    return `new ${ownName(program, owner) ?? "class"}`;
  }
  if (parent.type === "VariableDeclarator") return nameIn(program, parent.id);
  if (parent.type.startsWith("Assignment")) return nameIn(program, Object(parent).left);
  return "key" in parent ? nameIn(program, parent.key) : undefined;
}

/** The name of a variable or a property: `c` for `a.b.c`. */
function nameIn(program: Program, node: ES.Node): string | undefined {
  if (node.type === "Identifier") return program.writtenName(node) ?? node.name;
  if (node.type === "PrivateIdentifier") return `#${node.name}`;
  if (node.type === "Literal") return String(node.value);
  const isProperty = node.type === "MemberExpression" && !node.computed;
  return isProperty ? nameIn(program, node.property) : undefined;
}

type Use = "read" | "compared" | "counted" | "added" | "pushed" | "searched" | "copied" | "other";

const LOOKS: Use[] = ["read", "compared", "searched", "copied"];

function usesIn(program: Program, { body }: ES.Function, name?: string): Uses {
  const all = new Map<string, Set<Use>>();
  walk(body, {
    enter(node, _, key) {
      if (isFunction(node)) return this.skip();
      const isMention = node.type === "Identifier" || node.type === "MemberExpression";
      const used = isMention && key !== "property" && key !== "key" && nameIn(program, node);
      const isIndex = key === "property" && Object(program.parents.get(node)).computed;
      const mention = used || (isIndex && nameIn(program, node));
      if (mention)
        all.set(mention, (all.get(mention) ?? new Set()).add(useOf(program, node, name)));
    },
  });
  const those = (test: (uses: Set<Use>) => boolean): string[] =>
    [...all].filter(([, uses]) => test(uses)).map(([each]) => each);
  return {
    reads: those((uses) => LOOKS.some((use) => uses.has(use))),
    copies: those((uses) => uses.has("copied")),
    blanks: those((uses) => uses.has("searched")),
    pushes: those((uses) => uses.has("pushed")),
    totals: those((uses) => uses.has("added")),
    guards: those((uses) => uses.has("compared") && !uses.has("read")),
  };
}

/** `list[i] === 0`, `!grid[r][c]` or `list.indexOf(0)`. */
function isSearched(program: Program, member: ES.MemberExpression): boolean {
  const parent = program.parents.get(member)!;
  if (parent.type === "MemberExpression")
    return parent.object === member && parent.computed && isSearched(program, parent);
  if (!member.computed)
    return (
      nameIn(program, member) === "indexOf" && Object(parent).arguments?.[0]?.type === "Literal"
    );
  if (parent.type === "BinaryExpression")
    return /^[!=]=/.test(parent.operator) && parent.right.type === "Literal";
  return Object(parent).operator === "!" || Object(parent).test === member;
}

function useOf(program: Program, node: ES.Node, ownerName?: string): Use {
  const parent = program.parents.get(node)!;
  switch (parent.type) {
    case "BinaryExpression":
      return /^([<>]=?|[!=]==?)$/.test(parent.operator) ? "compared" : "read";
    case "UpdateExpression": {
      const isAlone = program.parents.get(parent)!.type === "ExpressionStatement";
      return isAlone ? "counted" : useOf(program, parent);
    }
    case "AssignmentExpression":
      if (parent.left !== node) return "read";
      if (parent.operator === "=") return "other";
      return parent.right.type === "Literal" ? "counted" : "added";
    case "MemberExpression": {
      if (parent.object !== node) return "read";
      if (isSearched(program, parent)) return "searched";
      if (parent.computed) return useOf(program, parent) === "other" ? "other" : "read";
      const method = nameIn(program, parent);
      if (/^(slice|join|concat|map|to[A-Z]\w+)$/.test(method!)) return "copied";
      return method === "push" || method === "unshift"
        ? "pushed"
        : method === "add"
          ? "other"
          : "read";
    }
    case "SpreadElement":
      return "copied";
    case "CallExpression":
      return nameIn(program, parent.callee) === ownerName ? "other" : "read";
    default:
      return parent.type === "ReturnStatement" ? "other" : "read";
  }
}
