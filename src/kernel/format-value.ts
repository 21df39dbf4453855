import * as util from "node:util";
import { logText, valueText } from "../cells/printing.js";

export function formatValue(value: unknown): string {
  return valueText(util, value);
}

export function formatLog(values: readonly unknown[]): string {
  return logText(util, values);
}
