// How an answer's types are checked. Its errors are warnings, and cost no points.
import { isMissingAnnotation, STRICTNESS } from "../cells/types/rules.js";
import ts from "../cells/types/typescript.cjs";

export const ANSWER_OPTIONS: ts.CompilerOptions = {
  ...STRICTNESS,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.ESNext,
  moduleDetection: ts.ModuleDetectionKind.Force,
  allowJs: true,
  noEmit: true,
  skipLibCheck: true,
  types: [],
};

/** A module that is not here, and CommonJS, are left for the tests to judge. */
export function isWarning(code: number): boolean {
  return !isMissingAnnotation(code) && ![2307, 1202, 1203].includes(code);
}
