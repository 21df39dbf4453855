// What an autograder gets as "vitest" in a browser: the same `expect`, without the test runner.
import {
  addCustomEqualityTesters,
  ASYMMETRIC_MATCHERS_OBJECT,
  ChaiStyleAssertions,
  GLOBAL_EXPECT,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  type ExpectStatic,
} from "@vitest/expect";
import * as chai from "chai";

for (const plugin of [JestExtend, JestChaiExpect, ChaiStyleAssertions, JestAsymmetricMatchers]) {
  chai.use(plugin);
}

export const expect: ExpectStatic = Object.assign(
  (value: unknown, message?: string) => chai.expect(value, message),
  chai.expect,
  Reflect.get(globalThis, ASYMMETRIC_MATCHERS_OBJECT),
  {
    extend: (matchers: object) => Object(chai.expect).extend(expect, matchers),
    addEqualityTesters: addCustomEqualityTesters,
    unreachable: (message?: string) =>
      chai.assert.fail(`expected${message ? ` "${message}" ` : " "}not to be reached`),
  },
);
// The matchers look for it there.
Reflect.set(globalThis, GLOBAL_EXPECT, expect);

export { assert } from "chai";

/** Only the checks that are given to `autograder` earn points, so other tests are not run. */
function skip(): void {}

export { skip as describe, skip as it, skip as test };
