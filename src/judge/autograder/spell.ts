// Calls and results as the text of feedback.
import { inspect } from "node-inspect-extracted";
import { uneval } from "devalue";
import { PACKAGE_NAME } from "../../course/package-name.js";
import type { Call } from "../sandbox/failure.js";
import { sourceOf } from "../sandbox/in-sandbox.js";
import type { Feedback } from "../results/verdict.js";
import { isEqual } from "./is-equal.js";

const LONGEST_CALL = 5000;
const LONGEST_VALUE = 600;
/** Shorter lists than this can be compared by eye. */
const LONG_LIST = 60;
const MARK = "▶";

export function callText({ name, args }: Call): string {
  return `${name}(${args.map((arg) => spell(arg, LONGEST_CALL)).join(", ")})`;
}

/** It is never cut, and needs nothing from another cell. */
export function replayText(
  id: string,
  { name, args }: Call,
  caller: "tryAnswer" | "stepAnswer",
): string {
  const names = new Set<string>([caller]);
  const code = (value: unknown): string | undefined => {
    if (sourceOf(value) === undefined) return undefined;
    names.add("inSandbox");
    return `inSandbox(${JSON.stringify(Object(value).sandboxSource)})`;
  };
  const values = [id, name, ...args].map((value) => uneval(value, code)).join(", ");
  return `import { ${[...names].join(", ")} } from "${PACKAGE_NAME}"; await ${caller}(${values})`;
}

export function comparison(
  expected: unknown,
  actual: unknown,
): Pick<Feedback, "expected" | "actual" | "difference"> {
  const plain = { expected: spell(expected), actual: spell(actual) };
  if (!Array.isArray(expected) || !Array.isArray(actual)) return plain;
  if (Math.min(plain.expected.length, plain.actual.length) < LONG_LIST) return plain;
  const shorter = Math.min(expected.length, actual.length);
  let at = 0;
  while (at < shorter && isEqual(expected[at], actual[at])) at++;
  const [wanted, given] = [expected, actual].map((list) =>
    at < list.length ? spell(list[at], 100) : "the end of the list",
  );
  const lengths =
    expected.length === actual.length
      ? ""
      : ` Your list has ${actual.length} items, and the right one ${expected.length}.`;
  const difference = `First at ${MARK}, item ${at + 1}: expected ${wanted}, but got ${given}.${lengths}`;
  return { expected: marked(expected, at), actual: marked(actual, at), difference };
}

/** The start of the list gives way, if it would push the mark out of sight. */
function marked(list: readonly unknown[], at: number): string {
  const before: string[] = [];
  let [from, room] = [at, LONGEST_VALUE / 2];
  while (from > 0 && (room -= spell(list[from - 1]).length + 2) > 0)
    before.unshift(spell(list[--from]));
  const after = list.slice(at, at + LONGEST_VALUE).map((item) => spell(item));
  const skipped = from > 0 ? [`… ${from} equal`] : [];
  const items = [...skipped, ...before, `${MARK} ${after.join(", ")}`.trimEnd()];
  return cut(`[ ${items.join(", ")} ]`, LONGEST_VALUE);
}

function spell(value: unknown, longest = LONGEST_VALUE): string {
  const text =
    typeof value === "string"
      ? JSON.stringify(value)
      : inspect(value, { depth: 8, compact: true, breakLength: Infinity, maxArrayLength: 1000 });
  return cut(text, longest);
}

function cut(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text;
}
