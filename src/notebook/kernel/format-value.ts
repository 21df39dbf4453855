import { inspect } from "node:util";

const LINE_WIDTH = 100;

/** Node spreads any list of more than six items over several lines, which breaks up a board. */
const SPREAD_LIST = /\[\n\s*((?:[^\n'"`[\]{}]|'[^\n'\\]*'|\n)*?)\n\s*\]/g;

/** A value as a cell shows it: ten levels deep, 1,000 items a list, short lists on one line. */
export function formatValue(value: unknown): string {
  const text = inspect(value, { depth: 10, maxArrayLength: 1000, breakLength: LINE_WIDTH });
  return text.replaceAll(SPREAD_LIST, (whole, items: string) => {
    const line = `[ ${items.replaceAll(/('[^']*')|\s+/g, (_, quoted?: string) => quoted ?? " ")} ]`;
    return line.length <= LINE_WIDTH ? line : whole;
  });
}
