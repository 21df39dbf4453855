// The place under a cell, where fresh outputs replace the saved ones.
import { render, type JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CellOutput } from "../../../cells/outputs.js";
import { complain } from "../../browser/complain.js";
import { enliven } from "../../browser/enliven.js";
import { load } from "../../browser/load.js";
import { Figure } from "../../pages/figure.js";
import { Markup, outputView, type RichViews } from "../../pages/output.js";

const RICH: RichViews = {
  chart: (data) => <Figure data={data} />,
  markdown: (text) => <Markdown text={text} />,
};

export class OutputArea {
  /** An output keeps its element for as long as it is the same object, and so a chart its state. */
  private parts = new Map<CellOutput, { element: HTMLElement; drawn: Promise<void> }>();

  constructor(private readonly element: HTMLElement) {}

  /** Keeps the page from jumping while old outputs have gone and new ones are not yet drawn. */
  holdHeight(): void {
    this.element.style.minHeight = `${this.element.offsetHeight}px`;
  }

  async releaseHeight(): Promise<void> {
    await Promise.all([...this.parts.values()].map(({ drawn }) => drawn));
    this.element.style.minHeight = "";
  }

  show(outputs: CellOutput[]): void {
    const kept = new Set<Element | undefined>(outputs.map((each) => this.parts.get(each)?.element));
    for (const child of Array.from(this.element.children)) if (!kept.has(child)) child.remove();
    this.parts = new Map(
      outputs.map((output, at) => [output, this.parts.get(output) ?? this.insert(output, at)]),
    );
  }

  private insert(output: CellOutput, at: number): { element: HTMLElement; drawn: Promise<void> } {
    const element = document.createElement("div");
    if (output.output_type === "error") element.role = "alert";
    render(outputView(output, RICH), element);
    this.element.insertBefore(element, this.element.children[at] ?? null);
    // Enlivening makes the browser lay the page out, so it waits until the whole batch is in.
    return { element, drawn: Promise.resolve(element).then(enliven) };
  }
}

function Markdown({ text }: { text: string }): JSX.Element {
  const [html, setHtml] = useState("");
  useEffect(() => {
    load<typeof import("./markdown.js")>("markdown").then(
      ({ markdownHtml }) => setHtml(markdownHtml(text)),
      complain,
    );
  }, [text]);
  return <Markup html={html} />;
}
