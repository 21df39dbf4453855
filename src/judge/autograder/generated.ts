// Cases that are made from a seed: the hidden tests, and the search for a small failing input.
import { Random } from "../../search/random.js";
import { AnswerFailure } from "../sandbox/failure.js";
import type { Check } from "./answer.js";
import { checkAll, type Case, type CheckCase } from "./cases.js";
import type { HiddenTests } from "./judge.js";

/** For each group, a maker of its cases, smallest first. */
export type Generators = Record<string, (random: Random) => Case[]>;

/** Each seed's cases are made once, however many answers are graded on them. */
export function generatedGroups(generators: Generators, check: CheckCase): HiddenTests["groups"] {
  const groups = Object.entries(generators).map(([group, make]) => {
    const made = new Map<string, Case[]>();
    const run: HiddenTests["groups"][string] = (answer, seed) => {
      if (!made.has(seed)) made.set(seed, make(new Random(`${seed} ${group}`)));
      return checkAll(answer, made.get(seed)!, check);
    };
    return [group, run];
  });
  return Object.fromEntries(groups);
}

/** Draws from `make` until it gives something that `isWanted`. */
export function until<Value>(make: () => Value, isWanted: (value: Value) => boolean): Value {
  for (let tries = 0; tries < 100_000; tries++) {
    const value = make();
    if (isWanted(value)) return value;
  }
  throw new Error("The generator found no case of the kind wanted.");
}

export interface SmallInputs<Input> {
  /** Smallest first. */
  inputs(random: Random): Input[];
  /** Inputs that are one step smaller. */
  simpler(input: Input): Input[];
  solved(input: Input): Case;
}

/**
 * A `findSmallFailure` check. It finds the first input that fails, moves to a simpler one for as
 * long as one also fails, and then fails on the last.
 */
export function smallestFailure<Input>(small: SmallInputs<Input>, check: CheckCase): Check {
  let inputs: Input[] | undefined;
  return async (answer) => {
    async function firstFailing(candidates: Input[]): Promise<Input | undefined> {
      for (const input of candidates) {
        const example = small.solved(input);
        try {
          await check(answer, example);
        } catch (error) {
          // Each further try of a slow answer would cost the whole time limit.
          if (error instanceof AnswerFailure && error.verdict.endsWith("-limit")) throw error;
          return input;
        }
      }
      return undefined;
    }
    let smallest: Input | undefined;
    let found = await firstFailing((inputs ??= small.inputs(new Random("feedback"))));
    for (; found !== undefined; found = await firstFailing(small.simpler(found))) smallest = found;
    if (smallest !== undefined) await check(answer, small.solved(smallest));
  };
}

/** The list without each of its items in turn: the usual way to make an input simpler. */
export function withoutOne<Item>(items: readonly Item[]): Item[][] {
  return items.map((_, i) => items.toSpliced(i, 1));
}

/** The list without each half, then without each quarter, and so on down to single items. */
export function withoutSome<Item>(items: readonly Item[]): Item[][] {
  const lists: Item[][] = [];
  for (let size = items.length >> 1; size > 1; size >>= 1) {
    for (let start = 0; start < items.length; start += size)
      lists.push(items.toSpliced(start, size));
  }
  return [...lists, ...withoutOne(items)];
}
