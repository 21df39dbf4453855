// A notebook's cells and their outputs.
import { stripVTControlCharacters } from "node:util";
import type { JSX } from "preact";
import { joined, outputText, type Cell } from "../../course/ipynb.js";
import type { CellOutput } from "../../cells/outputs.js";
import { VEGA_LITE_MIME } from "../../cells/show.js";
import { highlighted } from "../highlight.js";
import { imageIn } from "../links.js";
import type { Prose } from "../markdown.js";
import { safeHtml } from "../safe-html.js";
import { Figure } from "./figure.js";

export function cellView(cell: Cell, prose: Prose): JSX.Element | null {
  if (cell.cell_type === "markdown") return <Markup html={prose.render(cell)} />;
  const source = joined(cell.source);
  if (cell.cell_type === "raw" || source.trim() === "") return null;
  return (
    <section class="cell">
      <Code source={source} />
      {cell.outputs?.map((output) => outputView(output, cell, prose))}
    </section>
  );
}

export function Code({ source }: { source: string }): JSX.Element {
  return (
    <pre class="source">
      <code dangerouslySetInnerHTML={{ __html: highlighted(source) }} />
    </pre>
  );
}

/** In a `<section>`, whose end closes any tag that a cell left open. */
function Markup({ html }: { html: string }): JSX.Element {
  return <section class="prose" dangerouslySetInnerHTML={{ __html: html }} />;
}

function outputView(output: CellOutput, cell: Cell, prose: Prose): JSX.Element {
  const text = stripVTControlCharacters(outputText([output])).trimEnd();
  if ("data" in output) {
    const { data } = output;
    if (data[VEGA_LITE_MIME]) return <Figure data={data} />;
    const image = imageIn(data);
    if (image) return <img class="on-white" src={image} alt={text || "The cell's picture"} />;
    if (data["text/markdown"])
      return <Markup html={prose.render(cell, joined(data["text/markdown"]))} />;
    if (data["text/html"]) return <Markup html={safeHtml(joined(data["text/html"]))} />;
  }
  // Text that is set out in columns must not wrap.
  const layout = /\S {2,}\S|│/.test(text) ? "columnar" : "";
  return (
    <pre class={`output ${output.output_type} ${layout}`}>
      <samp>{text}</samp>
    </pre>
  );
}
