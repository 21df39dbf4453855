// Makes a cell ready for a browser. An export does this for the course's cells, and the types worker
// for a reader's edits.
import type { Usage } from "../../cells/needs/needs.js";
import { usageOf } from "../../cells/needs/usage.js";
import { translate } from "../../cells/types/translate.js";
import { isRelative } from "../../course/code/import-paths.js";
import { PACKAGE_NAME } from "../../course/package-name.js";
import type { PreparedCell } from "./protocol.js";

const PACKAGES = new Set([PACKAGE_NAME, "tslab"]);
const NODE_GLOBALS = new Set(["process", "require", "Buffer", "setImmediate"]);

export function prepareCell(source: string): PreparedCell {
  try {
    const translation = translate(source);
    const usage = usageOf(translation.javascript);
    return { translation, usage, needsNode: needsNode(usage) };
  } catch (error) {
    // The type checker usually reports the mistake, before this can run.
    const message = JSON.stringify(`This cell could not be compiled: ${error}`);
    return { translation: translate(`throw new SyntaxError(${message})`), needsNode: false };
  }
}

function needsNode({ imports, outside }: Usage): boolean {
  const isPackage = (name: string): boolean => !PACKAGES.has(name) && !isRelative(name);
  return imports.some(isPackage) || outside.some((name) => NODE_GLOBALS.has(name));
}
