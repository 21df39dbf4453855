import type { Assignment, ModelProblem } from "../../puzzles/index.js";
import { palette } from "../palette.js";
import type { Standing } from "../shapes.js";

/** What a view of a model draws: the values known, and a colour for each variable. */
export function modelState<Value>(
  problem: ModelProblem<Value> | undefined,
  path: readonly Assignment<Value>[],
  standing: Standing,
): {
  values: Record<string, Value>;
  kept: readonly Assignment<Value>[];
  colourOf(variable: string): string;
} {
  // What a rejected choice would have led to is half worked out, so only the choice is shown.
  const kept = standing === "pruned" ? path.slice(0, -1) : path;
  const chosen = Object.fromEntries(path.map(({ variable, value }) => [variable, value]));
  const last = path.at(-1)?.variable;
  return {
    kept,
    values: { ...problem?.valuesAfter(kept), ...chosen },
    colourOf(variable) {
      if (standing === "solution") return palette.solution;
      if (variable === last) return standing === "pruned" ? palette.pruned : palette.expanding;
      return variable in chosen ? palette.live : palette.other;
    },
  };
}
