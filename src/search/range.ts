/** This many numbers take 400 MB. Not many more would end the program for lack of memory. */
const LONGEST = 50_000_000;

/** The whole numbers from `first` to `last`, both included: `range(1, 4)` is `[1, 2, 3, 4]`. */
export function range(first: number, last: number): number[] {
  if (last - first >= LONGEST) {
    throw new RangeError(`range(${first}, ${last}) is too long: the limit is ${LONGEST} numbers`);
  }
  if (!Number.isSafeInteger(first) || !(last <= Number.MAX_SAFE_INTEGER)) {
    throw new RangeError(`range needs two whole numbers, not ${first} and ${last}`);
  }
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}
