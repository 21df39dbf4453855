// Reads a notebook that anybody may have saved, merged or mangled.
import { readFileSync, statSync } from "node:fs";
import * as v from "valibot";
import { UserError } from "../../user-error.js";
import type { Cell } from "../ipynb.js";

const MAX_MEGABYTES = 50;

const text = v.union([v.string(), v.array(v.string())]);
const bundle = v.record(v.string(), v.unknown());

const output = v.variant("output_type", [
  v.object({ output_type: v.literal("stream"), text }),
  v.object({ output_type: v.picklist(["display_data", "execute_result"]), data: bundle }),
  v.object({ output_type: v.literal("error"), traceback: v.array(v.string()) }),
]);

const cell = v.object({
  cell_type: v.picklist(["code", "markdown", "raw"]),
  source: text,
  outputs: v.optional(v.array(output)),
  attachments: v.optional(v.record(v.string(), bundle)),
});

const notebook = v.pipe(v.string(), v.parseJson(), v.object({ cells: v.array(cell) }));

export function readCells(path: string): Cell[] {
  if (statSync(path).size > MAX_MEGABYTES * 2 ** 20) {
    throw new UserError(`${path} is over ${MAX_MEGABYTES} MB, which is too large for a page.`);
  }
  const result = v.safeParse(notebook, readFileSync(path, "utf8").trim(), { abortEarly: true });
  if (result.success) return result.output.cells as Cell[];
  throw new UserError(`${path} is not a notebook:\n${v.summarize(result.issues)}`);
}
