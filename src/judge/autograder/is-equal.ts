import { equals, iterableEquality } from "@vitest/expect";

/** As `expect(a).toEqual(b)` has it. */
export function isEqual(a: unknown, b: unknown): boolean {
  return equals(a, b, [iterableEquality]);
}
