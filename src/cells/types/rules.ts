// How strictly types are checked, in a cell and in a homework answer alike.
import ts from "./typescript.cjs";

export const STRICTNESS: ts.CompilerOptions = {
  strict: true,
  useUnknownInCatchVariables: false,
  lib: ["lib.es2023.d.ts"],
  moduleResolution: ts.ModuleResolutionKind.Bundler,
  allowImportingTsExtensions: true,
};

/** Is this the code of a complaint that a type was left out? That is allowed. */
export function isMissingAnnotation(code: number): boolean {
  return code === 2683 || (code >= 7005 && code <= 7057);
}
