// The two puzzles whose input is a list of numbers.
import { pointCount } from "../../puzzles/turnpike.js";
import { InputError } from "../../puzzles/input.js";
import type { Entries } from "./entries.js";
import { readEntries } from "./list.js";

/** Positive whole numbers, separated by spaces, commas, semicolons or line ends. */
export function readWeights(text: string): number[] {
  const { values, lines } = readEntries(text);
  const bad = values.findIndex((value) => value <= 0);
  if (bad < 0) return values;
  throw new InputError(`a weight must be positive, and ${values[bad]} is not`, lines[bad]);
}

/** The distances between pairs of points, or all their signed differences, zeros or no zeros. */
export function readDistances(text: string): number[] {
  const { values, lines } = readEntries(text);
  const distances = values.filter((value) => value > 0);
  const zeroLines = lines.filter((_, i) => values[i] === 0);
  if (distances.length + zeroLines.length < values.length) requireOpposites({ values, lines });
  else if (zeroLines.length > 0) {
    throw new InputError("a distance of 0 means that two points coincide", zeroLines[0]);
  }
  const [first, last] = [lines[0], lines[lines.length - 1]];
  let points: number;
  try {
    points = pointCount(distances.length);
  } catch (error) {
    const where = first === last ? `Line ${first}` : `Lines ${first} to ${last}`;
    throw new InputError(`${where}: ${(error as Error).message}`);
  }
  if (zeroLines.length > 0 && zeroLines.length !== points) {
    const cause = `the differences of ${points} distinct points have ${points} zeros, not ${zeroLines.length}`;
    throw new InputError(cause, zeroLines[0]);
  }
  return distances;
}

function requireOpposites({ values, lines }: Entries): void {
  const balance = new Map<number, number>();
  for (const value of values) {
    balance.set(Math.abs(value), (balance.get(Math.abs(value)) ?? 0) + Math.sign(value));
  }
  if ([...balance.values()].every((excess) => excess === 0)) return;
  const extra = values.filter((value) => balance.get(Math.abs(value))! * value > 0);
  const odd = extra.find((value) => value < 0) ?? extra[0];
  const cause = `${odd} has no ${-odd} to match it, as signed differences must`;
  throw new InputError(cause, lines[values.indexOf(odd)]);
}
