// The JavaScript that an answer gets. Each value here is the same on every Node.
import { expect, test } from "vitest";
import { GLOBALS, MEMBERS } from "../../dist/judge/sandbox/inside/es2025.js";
import { outcomeOf, sandboxFor } from "../support/sandbox.js";

const valueOf = (code: string) => outcomeOf(`export const f = () => ${code}`);

test.each<[string, unknown]>([
  [
    "[...Map.groupBy([1, 2, 3], (n) => n % 2)]",
    [
      [1, [1, 3]],
      [0, [2]],
    ],
  ],
  ["Object['group' + 'By'](['a'], (s) => s).a", ["a"]],
  ["new Set([1, 2]).symmetricDifference(new Set([2, 3]))", new Set([1, 3])],
  ["new Map([[1, 2], [3, 4]]).keys().map((n) => n * 2).drop(1).toArray()", [6]],
  ["(function* () { for (let n = 0; ; ) yield n++ })().take(2).toArray()", [0, 1]],
  ["{ try { return Iterator.from([7]).next().value } catch { return 0 } }", 7],
  ["[Object.keys(Promise.withResolvers()).length, RegExp.escape('1+')]", [3, "\\x31\\+"]],
  ["[new Float16Array([1.337])[0], Math.f16round(1.337)]", [1.3369140625, 1.3369140625]],
  ["{ const b = new ArrayBuffer(2); return [b.transfer(4).byteLength, b.detached] }", [4, true]],
  ["['Ab', 'AB'].map((s) => /^(?i:a)b$/.test(s))", [true, false]],
  ["[...'1b'.matchAll(/(?<x>\\d)|(?<x>[a-z])/g)].map((m) => m.groups.x)", ["1", "b"]],
  ["'b'.replace(/(?<x>a)|(?<x>b)/v, '[$<x>]')", "[b]"],
  ["{ let n = 0; { using _ = { [Symbol.dispose]: () => n++ } } return n }", 1],
  ["new TextDecoder().decode(new TextEncoder().encode('é王').subarray(2))", "王"],
  ["atob(btoa('a') ) + new URL('http://a.test/?b=c').searchParams.get('b')", "ac"],
  ["structuredClone([new Map([[1n, new Int8Array(1)]])])", [new Map([[1n, new Int8Array(1)]])]],
  ["{ queueMicrotask(() => {}); clearTimeout(setTimeout(() => {}, 5)); return 1 }", 1],
  ["{ performance.mark('a'); return performance.measure('b', 'a').duration >= 0 }", true],
  ["{ const down = (n) => (n === 0 ? 0 : 1 + down(n - 1)); return down(50_000) }", 50_000],
  [
    "{ const down = (n) => (n === 0 ? 0 : [n].map((m) => 1 + down(m - 1))[0]); return down(15_000) }",
    15_000,
  ],
  [
    `{ class Row extends Int32Array {} const [a, r] = [Int32Array.of(1), new Row(1).slice()];
      return [a instanceof Int32Array, a.constructor === Int32Array, r instanceof Row, Int32Array.name] }`,
    [true, true, true, "Int32Array"],
  ],
])("%s", async (code, value) => {
  expect(await valueOf(code)).toMatchObject({ value });
});

test("every name of ES2025's library is there", async () => {
  const paths = Object.entries({ globalThis: GLOBALS, ...MEMBERS }).flatMap(([owner, names]) =>
    names
      .trim()
      .split(/\s+/)
      .map((name) => [owner, name]),
  );
  const missing = paths.map(([owner, name]) => `"${name}" in ${owner} ? [] : "${owner}.${name}"`);
  const source = `const TypedArray = Object.getPrototypeOf(Int8Array.prototype).constructor;
    export const f = () => [Float16Array, Iterator] && [${missing}].flat()`;
  expect(await outcomeOf(source)).toMatchObject({ value: [] });
});

test("what came after ES2025 is on no Node", async () => {
  const later = `[globalThis.Temporal, globalThis.DisposableStack, Array.fromAsync, Error.isError,
    JSON.rawJSON, Iterator.concat, new Map().getOrInsert, Uint8Array.fromHex, new Uint8Array().toHex]`;
  expect(await valueOf(`${later}.filter(Boolean).length`)).toMatchObject({ value: 0 });
  expect(await valueOf(`new RegExp("(?i:a)")`)).toMatchObject({ verdict: "runtime-error" });
  expect(await valueOf("\n/(/")).toMatchObject({ verdict: "compile-error", where: { line: 2 } });
});

test("Math.random gives each call the same numbers", async () => {
  const sandbox = sandboxFor("export const f = () => [Math.random(), Math.random()]");
  const calls = await Promise.all([true, true, false].map((warm) => sandbox.call("f", [], warm)));
  const [first, ...others] = calls.map(({ value }) => value as number[]);
  expect(others).toEqual([first, first]);
  expect(first[0]).not.toBe(first[1]);
});
