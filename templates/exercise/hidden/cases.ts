// A generator for each group of exercise.json. The public and the hidden cases both come from these.
import { range } from "backtracking-course";
import type { Case, Generators } from "backtracking-course/autograder";
import { countSeatings } from "./__id__.js";

function solved(seats: number, guests: number): Case {
  return { name: "countSeatings", args: [seats, guests], expected: countSeatings(seats, guests) };
}

export const generators: Generators = {
  "short rows": (random) => range(3, 10).map((seats) => solved(seats, random.integer(2, 4))),
  "long rows": (random) =>
    range(25, 28).map((guests) => solved(2 * guests + random.integer(0, 2), guests)),
};
