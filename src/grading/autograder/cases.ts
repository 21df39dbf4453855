// Help for writing hidden tests.
import { Random } from "../../search/index.js";
import { AnswerFailure } from "../sandbox/failure.js";

/** Makes the cases for each seed once, however many answers are graded on them. */
export function perSeed<Cases>(make: (random: Random) => Cases): (seed: string) => Cases {
  const made = new Map<string, Cases>();
  return (seed) => {
    if (!made.has(seed)) made.set(seed, make(new Random(seed)));
    return made.get(seed)!;
  };
}

/**
 * Finds the first of `inputs` that fails `check`, moves to a `simpler` input for as long as one
 * also fails, and then fails on the last. Passes if all the inputs do.
 */
export async function failOnSmallest<Input>(
  inputs: Iterable<Input>,
  simpler: (input: Input) => Iterable<Input>,
  check: (input: Input) => Promise<void>,
): Promise<void> {
  async function firstFailing(candidates: Iterable<Input>): Promise<[Input] | undefined> {
    for (const input of candidates) {
      try {
        await check(input);
      } catch (error) {
        // Each further try of a slow answer would cost the whole time limit.
        if (error instanceof AnswerFailure && error.verdict.endsWith("-limit")) throw error;
        return [input];
      }
    }
    return undefined;
  }
  let smallest: [Input] | undefined;
  for (
    let found = await firstFailing(inputs);
    found;
    found = await firstFailing(simpler(found[0]))
  ) {
    smallest = found;
  }
  if (smallest) await check(smallest[0]);
}
