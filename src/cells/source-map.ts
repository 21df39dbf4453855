import { LEAST_UPPER_BOUND, originalPositionFor, type TraceMap } from "@jridgewell/trace-mapping";
import type { Spot } from "./traceback.js";

/** Where a spot was before the rewrite that `map` describes. */
export function spotBefore(spot: Spot | undefined, map: TraceMap): Spot | undefined {
  if (!spot) return undefined;
  const place = { ...spot, line: spot.line + 1 };
  let found = originalPositionFor(map, place);
  // Text that was added at the start of a line stands for the code after it.
  if (found.line === null) found = originalPositionFor(map, { ...place, bias: LEAST_UPPER_BOUND });
  return found.line === null ? undefined : { line: found.line - 1, column: found.column };
}
