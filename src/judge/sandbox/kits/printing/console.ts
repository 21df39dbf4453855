// A console that prints as a cell's does.
import { format, inspect } from "node-inspect-extracted";
import { logText } from "../../../../cells/printing.js";
import { tableText } from "./table.js";

export function consoleFor(write: (text: string) => void): object {
  const counts = new Map<string, number>();
  const starts = new Map<string, number>();
  let indent = "";
  const print = (text: string): void => write(`${text.replaceAll(/^/gm, indent)}\n`);
  const log = (...values: unknown[]): void => print(logText({ inspect, format }, values));
  const timeLog = (label = "default", ...values: unknown[]): void =>
    log(`${label}: ${Date.now() - starts.get(label)!}ms`, ...values);

  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    indent += "  ";
  }

  return {
    ...Object.fromEntries(["log", "info", "debug", "warn", "error"].map((name) => [name, log])),
    dir: (value: unknown, options?: object) => print(inspect(value, options)),
    table: (data: unknown, columns?: string[]) =>
      Object(data) === data ? print(tableText(data as object, columns)) : log(data),
    trace: (...values: unknown[]) => print(`Trace: ${format(...values)}`),
    assert(isTrue: unknown, first?: unknown, ...rest: unknown[]): void {
      if (!isTrue) log(`Assertion failed${first === undefined ? "" : `: ${first}`}`, ...rest);
    },
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    count(label = "default"): void {
      counts.set(label, (counts.get(label) ?? 0) + 1);
      print(`${label}: ${counts.get(label)}`);
    },
    countReset: (label = "default") => void counts.delete(label),
    time: (label = "default") => void starts.set(label, Date.now()),
    timeLog,
    timeEnd: (label = "default") => timeLog(label),
  };
}
