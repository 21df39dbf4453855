// What `console.table` prints.
import { inspect } from "node-inspect-extracted";

const isObject = (value: unknown): value is object => Object(value) === value;

function cellText(value: unknown): string {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

export function tableText(data: object, wanted?: string[]): string {
  const columns = columnsOf(data, wanted);
  const widths = columns.map((column) => Math.max(...column.map(({ length }) => length)));
  const rule = ([left, middle, right]: string): string =>
    left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...rows] = columns[0].map(
    (_, row) => `│ ${columns.map((column, i) => column[row].padEnd(widths[i])).join(" │ ")} │`,
  );
  return [rule("┌┬┐"), head, rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}

/** Each begins with its heading. */
function columnsOf(data: object, wanted?: string[]): string[][] {
  if (data instanceof Map || data instanceof Set) {
    const values = [...data.values()].map(cellText);
    return [
      ["(iteration index)", ...values.map((_, i) => String(i))],
      ...(data instanceof Map ? [["Key", ...[...data.keys()].map(cellText)]] : []),
      ["Values", ...values],
    ];
  }
  const rows: unknown[] = Object.values(data);
  const keys = wanted ?? rows.filter(isObject).flatMap(Object.keys);
  const column = (key: string): string[] =>
    rows.map((row) => (isObject(row) && Object.hasOwn(row, key) ? cellText(Object(row)[key]) : ""));
  const plain = rows.map((row) => (isObject(row) ? "" : cellText(row)));
  return [
    ["(index)", ...Object.keys(data)],
    ...Object.entries(Object.fromEntries(keys.map((key) => [key, 0]))).map(([key]) => [
      key,
      ...column(key),
    ]),
    ...(!wanted && plain.some(Boolean) ? [["Values", ...plain]] : []),
  ];
}
