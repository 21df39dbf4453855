// Colours code with the parser that JupyterLab's editor uses.
import { classHighlighter, highlightCode } from "@lezer/highlight";
import { parser } from "@lezer/javascript";
import { escape as escapeHtml } from "html-escaper";

const typescript = parser.configure({ dialect: "ts" });

/** As HTML. Other languages than TypeScript and JavaScript stay plain. */
export function highlighted(code: string, language = "ts"): string {
  if (!/^(ts|js|typescript|javascript)$/.test(language)) return escapeHtml(code);
  let html = "";
  highlightCode(
    code,
    typescript.parse(code),
    classHighlighter,
    (text, classes) => {
      const isPlain = /^(tok-(variableName|punctuation|operator))?$/.test(classes);
      html += isPlain ? escapeHtml(text) : `<span class="${classes}">${escapeHtml(text)}</span>`;
    },
    () => (html += "\n"),
  );
  return html.split("\n").map(hanging).join("");
}

/** A line that is too long for the screen goes on further in than it began. */
function hanging(line: string): string {
  const indent = /^(?:<span[^>]*>)?( *)/.exec(line)![1].length;
  return `<span class="line" style="--indent:${indent}">${line}\n</span>`;
}
