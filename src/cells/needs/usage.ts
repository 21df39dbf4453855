// Which top-level names a cell declares and uses. Where the code does not show whether a value is
// changed, it is taken to be.
import { parse } from "acorn";
import { analyze, type Reference, type Scope } from "eslint-scope";
import type * as ES from "estree";
import { walk } from "estree-walker";
import type { Mention, Usage, Use } from "./needs.js";

type Definition = Scope["variables"][number]["defs"][number];

const READING_PROPERTIES = /^(length|size|join|includes|has|indexOf|toFixed|toLocaleString)$/;
const READING_NODES = /^(BinaryExpression|UnaryExpression|ExpressionStatement|IfStatement)$/;

/** Throws if the JavaScript has a mistake in its syntax. */
export function usageOf(javascript: string): Usage {
  const options = { ecmaVersion: 2025, sourceType: "module" } as const;
  const program = parse(javascript, { ...options, ranges: true }) as unknown as ES.Program;
  const { through, childScopes } = analyze(program, { ...options, ignoreEval: true }).globalScope!;
  const [{ variables }] = childScopes;
  const parents = new Map<ES.BaseNode, ES.Node>();
  const imports: string[] = [];
  walk(program, {
    enter(node, parent) {
      parents.set(node, parent!);
      const isImport = node.type === "ImportDeclaration" || node.type === "ImportExpression";
      if (isImport && node.source.type === "Literal") imports.push(String(node.source.value));
    },
  });
  const references = [...through, ...variables.flatMap((variable) => variable.references)];
  const mentionsWhere = (isWanted: (name: ES.BaseNode) => boolean): Mention[] => {
    const wanted = references.filter((each) => !each.init && isWanted(each.identifier));
    const all = wanted.map((each): Mention => [each.identifier.name, useOf(each, parents)]);
    return [...new Map(all.map((mention) => [String(mention), mention])).values()];
  };
  const functions = variables.flatMap(({ defs }) => defs.filter(isFunction));
  return {
    declarations: variables.map(({ name, defs }) => ({
      name,
      isData: defs.some(isData),
      mentions: mentionsWhere((at) => defs.some(({ node }) => contains(node, at))),
    })),
    mentions: mentionsWhere((at) => !functions.some(({ node }) => contains(node, at))),
    outside: [...new Set(through.map(({ identifier }) => identifier.name))],
    imports,
  };
}

function contains({ range: outer }: ES.BaseNode, { range: inner }: ES.BaseNode): boolean {
  return outer![0] <= inner![0] && inner![1] <= outer![1];
}

function isFunction({ type, node }: Definition): boolean {
  if (type === "Variable") return !!node.init?.type.endsWith("FunctionExpression");
  return type === "FunctionName" || (type === "ClassName" && !hasStaticData(node));
}

function hasStaticData({ body }: ES.Class): boolean {
  return body.body.some(
    (part) => part.type === "StaticBlock" || (part.type === "PropertyDefinition" && part.static),
  );
}

function isData(definition: Definition): boolean {
  const { type, node, parent } = definition;
  if (type === "ImportBinding") return String(parent.source.value).startsWith(".");
  const isLiteral = type === "Variable" && node.init?.type === "Literal" && !("regex" in node.init);
  return !isFunction(definition) && !(isLiteral && parent.kind === "const");
}

/** Follows `a` up to the whole of `a.b[i]`, and looks at what is done with that. */
function useOf(
  reference: Pick<Reference, "identifier" | "isWrite">,
  parents: Map<ES.BaseNode, ES.Node>,
): Use {
  if (reference.isWrite()) return "assign";
  let node = reference.identifier as ES.Node;
  let parent = parents.get(node)!;
  while (parent.type === "MemberExpression" || parent.type === "ChainExpression") {
    if (parent.type === "MemberExpression" && parent.object !== node) return "read";
    [node, parent] = [parent, parents.get(parent)!];
  }
  if (isTarget(node, parent)) return "assign";
  const isRead =
    READING_NODES.test(parent.type) ||
    READING_PROPERTIES.test(propertyName(node)) ||
    (parent.type === "TemplateLiteral" &&
      parents.get(parent)!.type !== "TaggedTemplateExpression") ||
    (parent.type === "CallExpression" && isConsoleMethod(parent.callee));
  return isRead ? "read" : "pass";
}

function isTarget(node: ES.Node, parent: ES.Node): boolean {
  if (parent.type === "AssignmentExpression") return parent.left === node;
  if (parent.type === "UnaryExpression") return parent.operator === "delete";
  return parent.type === "UpdateExpression" || parent.type === "ArrayPattern";
}

function propertyName(node: ES.Node): string {
  const isNamed = node.type === "MemberExpression" && !node.computed;
  return isNamed && "name" in node.property ? node.property.name : "";
}

function isConsoleMethod(callee: ES.Node): boolean {
  return "object" in callee && "name" in callee.object && callee.object.name === "console";
}
