import { display } from "./display.js";

/** JupyterLab and VS Code draw this version's MIME type, and no later one. */
export const VEGA_LITE_MIME = "application/vnd.vegalite.v5+json";

/**
 * JupyterLab hands these to vega-embed. A chart shrinks to fit a narrow window, where its right
 * side would be hidden; and a browser's own slider is too short to pick out a step.
 */
const EMBED_OPTIONS = {
  actions: false,
  defaultStyle:
    ".vega-embed svg.marks { max-width: 100%; height: auto } " +
    ".vega-bind input[type=range] { width: min(600px, 70%); vertical-align: middle }",
};

/** Puts a chart in the cell's output: one of the course's, or any vega-lite 5 specification. */
export function show(chart: object): void {
  if (!isChart(chart)) {
    throw new TypeError(
      "show() takes a chart, such as stepper(…) or linePlot(…). For other values use console.log().",
    );
  }
  const description = "description" in chart ? String(chart.description) : "A vega-lite chart";
  display(
    { [VEGA_LITE_MIME]: chart, "text/plain": description },
    { [VEGA_LITE_MIME]: { embed_options: EMBED_OPTIONS } },
  );
}

function isChart(value: unknown): value is object {
  const kinds = ["mark", "layer", "concat", "hconcat", "vconcat", "facet", "repeat"];
  return typeof value === "object" && value !== null && kinds.some((kind) => kind in value);
}

/** Was this made by one of the course's chart functions? A cell that ends in one shows it. */
export function isCourseChart(value: unknown): value is object {
  return isChart(value) && "$schema" in value && "usermeta" in value;
}
