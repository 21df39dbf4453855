import { originalPositionFor, type TraceMap } from "@jridgewell/trace-mapping";
import type { Spot } from "./traceback.js";

/** Where a spot was before the rewrite that `map` describes. */
export function spotBefore(spot: Spot | undefined, map: TraceMap): Spot | undefined {
  if (!spot) return undefined;
  const found = originalPositionFor(map, { ...spot, line: spot.line + 1 });
  return found.line === null ? undefined : { line: found.line - 1, column: found.column };
}
