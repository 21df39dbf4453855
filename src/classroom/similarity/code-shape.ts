// An answer's tokens, without what can be changed with no thought: types, names, comments, layout,
// printing, and the choice between spellings that do the same.
// Lezer reads code that does not compile, too.
import { parser } from "@lezer/javascript";

interface ShapeToken {
  kind: string;
  /** Its place in the source. */
  at: number;
}

const typescript = parser.configure({ dialect: "ts" });

const words = (text: string): Set<string> => new Set(text.trim().split(/\s+/));

/** Nodes that count for nothing, with all that is in them. */
const SKIPPED = words(`
  LineComment BlockComment ImportDeclaration ExportGroup export default
  TypeAnnotation TypePredicate TypeArgList TypeParamList TypeAliasDeclaration InterfaceDeclaration
  AmbientDeclaration Optional Privacy readonly override
  ; , const let var function Arrow return`);
/** What follows one of these in its node is a type. */
const BEFORE_TYPE = words("as satisfies implements");
/** Nodes whose own brackets are a matter of taste. */
const UNBRACKETED = words("Block ParenthesizedExpression ParamList");
const FUNCTIONS = words("ArrowFunction FunctionExpression");
const LITERALS = words("String TemplateString RegExp Number BooleanLiteral");

/** Nobody can rename these. */
const BUILT_IN = words(`
  length size push pop shift unshift slice splice concat fill sort reverse join split at map flatMap
  filter reduce some every find findIndex indexOf includes forEach entries keys values from get set
  has add delete min max abs floor ceil sqrt Math Map Set Array Object Number Infinity`);

export function shapeOf(source: string): ShapeToken[] {
  try {
    // A Markdown fence would turn the code inside it into a string.
    return tokensOf(source.replaceAll(/^[ \t]*`{3,}.*$/gm, (fence) => " ".repeat(fence.length)));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    // Lezer's stack has run out, on code that is nested thousands deep. Each half is less so.
    const half = Math.floor(source.length / 2);
    const later = shapeOf(source.slice(half)).map(({ kind, at }) => ({ kind, at: half + at }));
    return shapeOf(source.slice(0, half)).concat(later);
  }
}

function tokensOf(source: string): ShapeToken[] {
  const tokens: ShapeToken[] = [];
  const parents: { name: string; isInType?: boolean }[] = [];
  typescript.parse(source).iterate({
    enter({ name, node, from, to }) {
      const parent = parents.at(-1) ?? { name: "" };
      parent.isInType ||= BEFORE_TYPE.has(name);
      if (parent.isInType || SKIPPED.has(name) || from === to) return false;
      if (name === "ExpressionStatement" && source.startsWith("console.", from)) return false;
      if (node.firstChild && !LITERALS.has(name)) return parents.push({ name }) > 0;
      const kind = kindOf(name, source.slice(from, to), parent.name);
      const namesFunction = name === "Equals" && FUNCTIONS.has(node.nextSibling?.name ?? "");
      if (kind && !namesFunction) tokens.push({ kind, at: from });
      // Renaming turns `{ pile }` into `{ pile: p }`.
      const isShorthand =
        /^(Pattern)?Property$/.test(parent.name) && !node.prevSibling && !node.nextSibling;
      if (isShorthand) tokens.push({ kind: ":", at: from }, { kind: "name", at: from });
      return false;
    },
    leave: () => void parents.pop(),
  });
  return tokens;
}

function kindOf(name: string, text: string, parent: string): string | undefined {
  if (LITERALS.has(name)) return name.replace("Template", "");
  if (/Name$|Definition$|^Label$/.test(name)) {
    const isBuiltIn =
      parent === "MemberExpression" && name === "PropertyName" ? true : /^[A-Z]/.test(text);
    return isBuiltIn && BUILT_IN.has(text) ? text : "name";
  }
  if (UNBRACKETED.has(parent) && /^[(){}]$/.test(text)) return undefined;
  if (text === "!" && parent === "PostfixExpression") return undefined;
  return text.replace(/^([=!]=)=$/, "$1");
}
