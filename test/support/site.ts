// Small notebooks for the tests of the site, and a way to wait for their charts.
import type { Locator } from "playwright-core";
import { VEGA_LITE_MIME } from "../../dist/cells/show.js";

export const markdownCell = (source: string) => ({
  cell_type: "markdown" as const,
  id: "a",
  metadata: {},
  source,
});

export const notebookOf = (...cells: object[]) => JSON.stringify({ cells });

export const chartCell = (chart: object) => ({
  cell_type: "code",
  source: "show(chart)",
  outputs: [{ output_type: "display_data", data: { [VEGA_LITE_MIME]: chart } }],
});

export async function drawn(chart: Locator) {
  await chart.evaluate((figure) => figure.scrollIntoView());
  await chart.and(chart.page().locator(".live")).waitFor();
  return chart;
}

const ATTACK = `"></script><script>attack()</script><img src=x onerror=attack()><iframe></iframe>`;

const displays = [
  { "text/plain": ATTACK },
  { "text/html": `${ATTACK}<p onclick="attack()"><base href="x"><style>*{}</style>` },
  { "text/markdown": ATTACK },
  { "image/svg+xml": `<svg xmlns="http://www.w3.org/2000/svg" onload="attack()"/>` },
  {
    [VEGA_LITE_MIME]: {
      title: ATTACK,
      description: ATTACK,
      data: { values: [{ text: ATTACK }] },
      mark: "text",
      encoding: { text: { field: "text" } },
    },
  },
];

/** The same attempt to run a script, in every place where a notebook has text. */
export const HOSTILE_NOTEBOOK = notebookOf(
  markdownCell(`# ${ATTACK}\n\n${ATTACK}\n\n## ${ATTACK}\n\n<details>${ATTACK}</details>`),
  markdownCell(`[x](javascript:attack()) $\\href{javascript:attack()}{x}$ \`${ATTACK}\``),
  markdownCell(`\`\`\`${ATTACK}\n${ATTACK}\n\`\`\``),
  {
    cell_type: "code",
    source: ATTACK,
    outputs: [
      { output_type: "stream", text: ATTACK },
      { output_type: "error", traceback: [ATTACK] },
      ...displays.map((data) => ({ output_type: "display_data", data })),
    ],
  },
);
