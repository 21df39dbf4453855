// The usual part of node:assert. The deep comparisons are all strict.
import { dequal } from "dequal";

type Test = (actual: unknown, expected: unknown) => boolean;

class AssertionError extends Error {
  override name = "AssertionError";
}

function fail(message: string | Error = "Failed"): never {
  throw message instanceof Error ? message : new AssertionError(message);
}

function ok(value: unknown, message: string | Error = "The value is not true."): void {
  if (!value) fail(message);
}

function hasThrown(run: () => unknown): boolean {
  try {
    run();
    return false;
  } catch {
    return true;
  }
}

function assertWith(isEqual: Test): object {
  const holds = (test: Test) => (a: unknown, b: unknown, message?: string | Error) =>
    ok(test(a, b), message ?? "The values differ.");
  const fails = (test: Test) => (a: unknown, b: unknown, message?: string | Error) =>
    ok(!test(a, b), message ?? "The values are equal.");
  return Object.assign((value: unknown, message?: string | Error) => ok(value, message), {
    AssertionError,
    fail,
    ok,
    equal: holds(isEqual),
    notEqual: fails(isEqual),
    strictEqual: holds(Object.is),
    notStrictEqual: fails(Object.is),
    deepEqual: holds(dequal),
    notDeepEqual: fails(dequal),
    deepStrictEqual: holds(dequal),
    notDeepStrictEqual: fails(dequal),
    match: (text: string, form: RegExp) => ok(form.test(text), `The text does not match ${form}.`),
    doesNotMatch: (text: string, form: RegExp) => ok(!form.test(text), `The text matches ${form}.`),
    throws: (run: () => unknown) => ok(hasThrown(run), "Nothing was thrown."),
    doesNotThrow: (run: () => unknown) => void run(),
  });
}

const strict = assertWith(Object.is);
// oxlint-disable-next-line eqeqeq
const loose = assertWith((a, b) => a == b || Object.is(a, b));
Object.assign(strict, { strict });
Object.assign(globalThis, { assertKit: Object.assign(loose, { strict }) });
