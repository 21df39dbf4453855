// The script that runs a cell, and the way from a spot in it back to the cell.
import { TraceMap } from "@jridgewell/trace-mapping";
import type MagicString from "magic-string";
import type { CompiledCell } from "../compiled-cell.js";
import { instrument } from "../recording/instrument/instrument.js";
import { spotBefore } from "../source-map.js";
import type { Spot } from "../traceback.js";

export interface CellScript {
  cell: CompiledCell;
  text: string;
  spotInCell(spot: Spot): Spot | undefined;
}

/** `shared` is the cell's JavaScript as share-names.ts has rewritten it. */
export function cellScript(cell: CompiledCell, shared: MagicString): CellScript {
  const sharing = { ...shared.generateDecodedMap({ hires: true }), version: 3 as const };
  const maps = [new TraceMap(sharing), new TraceMap(cell.sourceMap)];
  const written = (spot: Spot | undefined): Spot | undefined => maps.reduce(spotBefore, spot);
  const script = instrument(shared.toString(), {
    source: { name: cell.name, text: cell.source },
    lineAt: (line, column) => written({ line, column })?.line,
  });
  return { cell, text: script.text, spotInCell: (spot) => written(script.spotInCode(spot)) };
}
