/** The whole numbers from `first` to `last`, both included: `range(1, 4)` is `[1, 2, 3, 4]`. */
export function range(first: number, last: number): number[] {
  const numbers: number[] = [];
  for (let number = first; number <= last; number++) numbers.push(number);
  return numbers;
}
