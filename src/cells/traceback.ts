// How an error looks under a cell.
import type { CellError } from "./outputs.js";

export const GROWTH_ADVICE = "Does a loop add to a list, a Set or a Map without end?";

/** Lines and columns count from 0. */
export interface Spot {
  line: number;
  column: number;
  length?: number;
}

const red = (text: string): string => `\u001B[31m${text}\u001B[0m`;

export function heading(name: string, message: string): string {
  return `${red(name)}: ${message}`;
}

/** The place, its line of source, and a mark under the spot. */
export function excerpt(file: string, source: string, spot: Spot, inside?: string): string {
  const text = source.split(/\r?\n/)[spot.line] ?? "";
  const indent = text.slice(0, spot.column).replaceAll(/[^\t]/g, " ");
  const marks = Math.max(1, Math.min(spot.length ?? 1, text.length - spot.column));
  const place = `  ${file}, line ${spot.line + 1}${inside ? `, in ${inside}` : ""}`;
  return `${place}\n    ${text}\n    ${indent}${red("^".repeat(marks))}`;
}

export function cellError(ename: string, evalue: string, details: string[] = []): CellError {
  return { ename, evalue, traceback: [heading(ename, evalue), ...details] };
}
