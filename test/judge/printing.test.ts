import * as util from "node:util";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { valueText } from "../../dist/cells/printing.js";
import { sharedKernel } from "../support/kernel.js";
import { root } from "../support/project.js";
import { sandboxFor } from "../support/sandbox.js";

const { shown } = sharedKernel({ cwd: root });

async function printedBy(code: string, limit = 100_000) {
  const sandbox = sandboxFor(`export function f() { ${code} }`, { cpuMilliseconds: 500 });
  await sandbox.call("f", []).catch(() => {});
  return sandbox.printedBy("f", [], limit);
}

test.each([
  "console.log(new Set([1, 2]), new Map([['a', { b: [1n, Infinity, -0] }]]), [1n], 1n, -0, 'a')",
  "console.log(Array.from({ length: 8 }, () => Array(8).fill('.')), Array(1200).fill(10))",
  "class Node { next: any = this; at = new Int8Array(2) } console.info(new Node(), Node, () => 1)",
  "console.log('%d of %s', 1, 'two', [3], undefined, null, Symbol('s'))",
  "const m = new Map([[1, [2]]]), k = m.keys(); console.log(k, m.entries(), [new Set('a').values()]); console.log([...k])",
  "const a = [1]; console.log(a); a.push(2); console.log(a); console.log()",
  "console.group('a'); console.log('b\\nc'); console.groupEnd(); console.count(); console.dir([[[[1]]]])",
  "console.table([[1, 'Q'], [30]]); console.table([{ a: 1 }, 2]); console.table(new Map([['k', 1]]))",
])("an answer prints as a cell does: %s", async (code) => {
  expect((await printedBy(code))!.trimEnd()).toBe((await shown(`{ ${code}; }`)).trimEnd());
});

test("so it does for any data", async () => {
  const sandbox = sandboxFor("export const f = (x) => console.log([x])");
  const key = fc.string().filter((name) => name !== "__proto__");
  const data = fc.anything({ key, withBigInt: true, withMap: true, withSet: true });
  await sandbox.call("f", [0]);
  await fc.assert(
    fc.asyncProperty(data, async (value) => {
      expect(await sandbox.printedBy("f", [value], 1e6)).toBe(`${valueText(util, [value])}\n`);
    }),
    { numRuns: 40 },
  );
});

test("output that is cut says so", async () => {
  expect(await printedBy("for (let i = 10; ; i++) console.log(i)", 6)).toBe(
    "10\n11\n[Output cut here: only the first 6 characters are shown.]\n",
  );
  expect(await printedBy("console.log(1); for (;;);")).toBe(
    "1\n[Output cut here: the time was up.]\n",
  );
  expect(await printedBy("console.log(12345)", 6)).toBe("12345\n");
});

test("printing takes none of a call's time", async () => {
  const source = `const table = Array(1000).fill(Array(1000).fill(0));
    export function f() { for (let i = 0; i < 1000; i++) console.log(table); return 1 }`;
  expect((await sandboxFor(source).call("f", [])).value).toBe(1);
});
