// A whole number as a set of up to 32 things: thing i is in the set if bit i is 1.
//
//   set & -set       the lowest member, as a set of its own
//   set & (set - 1)  the set without its lowest member

/** The position of the lowest member. The set must not be empty. */
export function lowestBit(set: number): number {
  return 31 - Math.clz32(set & -set);
}

/** The number of members: bits are added in pairs, then in fours, then in bytes. */
export function bitCount(set: number): number {
  const pairs = (set - ((set >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** 1 if the set has a member, and 0 if not. An `if` is slow when the processor guesses wrong. */
export function anyBit(set: number): number {
  return (set | -set) >>> 31;
}
