import type { Assignment, ModelProblem } from "../../puzzles/index.js";
import { palette } from "../palette.js";
import type { Standing } from "../drawing/shapes.js";

/** The frame around the place where a choice failed. */
export const CONFLICT_FRAME = { colour: palette.pruned, thickness: 3 };

interface ModelState<Value> {
  values: Record<string, Value>;
  candidates: Record<string, Value[]>;
  /** The variables that the reason for a prune is about. */
  conflict: string[];
  /** Was its value deduced from the choice that is being pruned? */
  isDoomed(variable: string): boolean;
  colourOf(variable: string): string;
}

function isModelProblem<Value>(problem: object | undefined): problem is ModelProblem<Value> {
  return problem !== undefined && "valuesAfter" in problem;
}

/**
 * What a view of a model draws. For a pruned choice that is the moment at which its propagation
 * failed. A problem that `satisfy` did not make deduces nothing, and only the choices are known.
 */
export function modelState<Value>(
  searched: object | undefined,
  path: readonly Assignment<Value>[],
  standing: Standing,
): ModelState<Value> {
  const problem = isModelProblem<Value>(searched) ? searched : undefined;
  const chosen = Object.fromEntries(path.map(({ variable, value }) => [variable, value]));
  const values = { ...problem?.valuesAfter(path), ...chosen };
  const before = standing === "pruned" ? problem?.valuesAfter(path.slice(0, -1)) : undefined;
  const last = path.at(-1)?.variable;
  return {
    values,
    candidates: problem?.candidatesAfter(path) ?? {},
    conflict: problem?.conflictAfter(path) ?? [],
    isDoomed: (variable) => before !== undefined && !(variable in before || variable in chosen),
    colourOf(variable) {
      if (standing === "solution") return palette.solution;
      if (variable === last) return standing === "pruned" ? palette.pruned : palette.expanding;
      return variable in chosen ? palette.live : palette.other;
    },
  };
}
