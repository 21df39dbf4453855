// `npm run notebooks [name…]`: runs the lectures and saves them with their outputs. Each chart gets
// a still image beside its spec, for viewers that cannot draw vega-lite.
import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import stringify from "json-stringify-pretty-compact";
import { toSvg } from "../dist/charts/svg.js";
import { joined, readNotebook, type Cell } from "../dist/course/ipynb.js";
import type { CellOutput } from "../dist/cells/outputs.js";
import { runNotebook } from "../dist/kernel/run-notebook.js";
import { VEGA_LITE_MIME } from "../dist/cells/show.js";

async function withStill(output: CellOutput): Promise<CellOutput> {
  if (output.output_type !== "display_data" || !output.data[VEGA_LITE_MIME]) return output;
  const svg = await toSvg(output.data[VEGA_LITE_MIME], "white");
  const rounded = svg.replaceAll(/(\.\d\d)\d{3,}/g, "$1");
  return { ...output, data: { ...output.data, "image/svg+xml": rounded } };
}

/** Times differ from run to run, so a timed cell keeps its output unless it is asked for. */
function keepsOutput(saved: Cell): boolean {
  const isTimed = saved.metadata.tags?.includes("timing") ?? false;
  return isTimed && Boolean(saved.outputs?.length) && !process.argv.includes("--timings");
}

const filters = process.argv.slice(2).filter((argument) => argument !== "--timings");
for (const name of readdirSync("notebooks").filter((file) => file.endsWith(".ipynb"))) {
  if (filters.length > 0 && !filters.some((filter) => name.includes(filter))) continue;
  const path = join("notebooks", name);
  const [saved, fresh] = [readNotebook(path), await runNotebook(path)];
  for (const [index, cell] of fresh.cells.entries()) {
    cell.source = joined(cell.source).split(/(?<=\n)/);
    if (keepsOutput(saved.cells[index])) cell.outputs = saved.cells[index].outputs;
    else if (cell.outputs) cell.outputs = await Promise.all(cell.outputs.map(withStill));
  }
  writeFileSync(path, `${stringify(fresh, { indent: 1, maxLength: 240 })}\n`);
  console.error(`Saved ${path}`);
}
