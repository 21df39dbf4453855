/** Sums and differences of these are exact; those of fractions, such as 0.1 + 0.2, are not. */
export function requireWholeNumbers(what: string, numbers: readonly number[], least = 1): void {
  const index = numbers.findIndex((number) => !Number.isSafeInteger(number) || number < least);
  if (index < 0) return;
  const upTo = numbers[index] > Number.MAX_SAFE_INTEGER ? "to 2⁵³ − 1" : "up";
  throw new RangeError(
    `${what} must be a whole number from ${least} ${upTo}, not ${numbers[index]}`,
  );
}

export function sumOf(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0);
}

/** How many solutions to stop at. */
export function requireLimit(limit: number): void {
  if (limit !== Infinity) requireWholeNumbers("The limit", [limit]);
}
