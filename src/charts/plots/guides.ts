// The ticks and labels of axes and legends.

/** With every digit that a tick has: 15,000,000 is 1.5e+7. */
export const NUMBER_LABEL = "format(datum.value, abs(datum.value) >= 1e7 ? '.14~e' : ',')";

/** What a legend or an axis needs to set each of its names on its own lines. */
export function labelsOf(
  names: readonly string[],
  lines: readonly string[][],
): { labelExpr?: string } {
  if (lines.every(({ length }) => length === 1)) return {};
  return { labelExpr: `${JSON.stringify(lines)}[indexof(${JSON.stringify(names)}, datum.value)]` };
}

/** At most about ten powers of ten that span the values. */
export function powersOfTen(values: readonly number[]): number[] {
  const low = Math.floor(Math.log10(values.reduce((a, b) => Math.min(a, b), Infinity)));
  const high = Math.ceil(Math.log10(values.reduce((a, b) => Math.max(a, b), 0)));
  const stride = Math.max(1, Math.ceil((high - low) / 10));
  const powers: number[] = [];
  for (let power = low; power <= high; power += stride) powers.push(Number(`1e${power}`));
  return powers;
}
