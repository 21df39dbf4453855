// Markdown's tokens as the words that a reader sees.
import { renderToString } from "katex";
import type { Token } from "markdown-it";
import MarkdownIt from "markdown-it";

const { unescapeAll } = new MarkdownIt().utils;

export function wordsOf(token: Token): string {
  if (token.type === "image") return "";
  if (token.children) return token.children.map(wordsOf).join("");
  if (token.type.endsWith("break")) return " ";
  if (token.type.startsWith("math")) return inOneLine(token.content);
  if (!token.type.startsWith("html")) return token.content;
  return withoutTags(token.content).replaceAll(/\$([^$]+)\$/g, (_, tex) => inOneLine(tex));
}

function withoutTags(html: string): string {
  return unescapeAll(html.replaceAll(/<[^<>]*>/g, ""));
}

/** `2^{n+1} \times \alpha` reads "2^(n+1) × α". */
function inOneLine(tex: string): string {
  return tex
    .replaceAll(/\\(?:text|mathrm|operatorname)\{([^{}]*)\}/g, "$1")
    .replaceAll("{,}", ",")
    .replaceAll(/\\(?:(?:left|right)(?![a-z])|[,;! ])/g, "")
    .replaceAll(/\\[a-z]+/gi, symbolFor)
    .replaceAll(/\\?[{}]/g, (brace) => brace[1] ?? (brace === "{" ? "(" : ")"));
}

/** A command that needs arguments, such as `\frac`, keeps its name. */
function symbolFor(command: string): string {
  const html = renderToString(command, { output: "html", throwOnError: false, strict: false });
  return withoutTags(html).replace("\\", "");
}
