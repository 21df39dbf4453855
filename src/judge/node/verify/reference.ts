// What the reference answer returns, and how long it takes.
import { compileFunction } from "node:vm";
import { referenceFile, type Exercise } from "../../../course/exercise.js";
import type { Autograders } from "../run/run-autograders.js";
import { finding, type Finding } from "./finding.js";

/** A call, and the right result. */
export interface Solved {
  name: string;
  args: unknown[];
  expected: unknown;
}

/** Of the time limit. */
const LARGEST_SHARE = 0.1;
const MOST_RETRIES = 4;

/** `call` is as feedback spells it. Undefined if the reference cannot make it here. */
export async function solve(
  autograders: Autograders,
  exercise: Exercise,
  call: string | undefined,
): Promise<Solved | undefined> {
  const [, name, spelt] = /^([\w$]+)\(([^]*)\)$/.exec(call ?? "") ?? [];
  try {
    const reference = await autograders.import<Record<string, Function>>(referenceFile(exercise));
    const args: unknown[] = compileFunction(`return [${spelt}]`)();
    return { name, args, expected: await reference[name](...structuredClone(args)) };
  } catch {
    return undefined;
  }
}

/** Load can only add to a time, so a slow one is measured again, and the least counts. */
export async function isQuickEnough(
  autograders: Autograders,
  exercise: Exercise,
  measured: number,
): Promise<Finding> {
  const allowed = exercise.cpuMilliseconds * LARGEST_SHARE;
  let least = measured;
  for (let retry = 0; retry < MOST_RETRIES; retry++) {
    if (least <= allowed) break;
    await autograders.run(
      [{ exercise, file: referenceFile(exercise) }],
      (_job, _result, timing) => {
        least = Math.min(least, timing.slowestMilliseconds ?? least);
      },
    );
  }
  return finding("the reference needs at most a tenth of the time limit", [
    least > allowed &&
      `Its slowest call takes ${Math.round(least)} ms of ${exercise.cpuMilliseconds}. A right ` +
        "answer could fail on a slower computer. Make the cases smaller, or raise cpuMilliseconds.",
  ]);
}
