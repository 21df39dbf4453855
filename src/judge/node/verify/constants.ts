// Answers that return the same thing whatever they are asked. Only a question has one right
// response, so no other group may be earned by one; and a question by its key alone.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { uneval } from "devalue";
import { writeWhole } from "../../../course/disk/write-file.js";
import type { Exercise } from "../../../course/exercise.js";
import type { Judgement } from "../../results/verdict.js";
import type { Autograders } from "../run/run-autograders.js";
import { finding, type Finding } from "./finding.js";
import type { Solved } from "./reference.js";

/** What a careless check accepts. No two are one response to a question. */
const PLAIN = [null, 0, "?", []];

/** What each function returns. */
type Constant = Record<string, unknown>;

/**
 * `firsts` has, for each group, lists of its calls. A constant that earns a group is right for its
 * first call, so the right results are the constants to try.
 */
export async function noFreePoints(
  autograders: Autograders,
  exercise: Exercise,
  names: readonly string[],
  firsts: readonly Solved[][],
): Promise<Finding> {
  const plain = PLAIN.map((value) => constantOf(names, value));
  const fitted = firsts.map((calls) => ({
    ...constantOf(names, null),
    ...Object.fromEntries(calls.toReversed().map(({ name, expected }) => [name, expected])),
  }));
  const sources = [...new Set([...plain, ...fitted].flatMap((each) => sourceOf(each) ?? []))];
  const results = await runSources(autograders, exercise, sources);
  const problems = exercise.groups.map(({ name, hasKey }, group) => {
    const earners = sources.filter((_, i) => results[i].groups[group]?.verdict === "passed");
    if (hasKey) {
      const accepted = earners.filter((source) => sources.indexOf(source) < plain.length);
      return accepted.length > 1 && `"${name}" accepts any response. Check it in the hidden tests.`;
    }
    return (
      earners.length > 0 &&
      `"${name}" is earned by the answer below. Give it cases with different results; or, if it ` +
        `is a question with one right response, "hasKey": true.\n${earners[0].slice(0, 300)}`
    );
  });
  return finding("no constant earns a group", problems);
}

export function constantOf(names: readonly string[], value: unknown): Constant {
  return Object.fromEntries(names.map((name) => [name, value]));
}

/** Undefined for what is not data, which no answer can return. */
export function sourceOf(constant: Constant): string | undefined {
  try {
    return Object.entries(constant)
      .map(([name, value]) => `export const ${name} = () => (${uneval(value)});`)
      .join("\n");
  } catch {
    return undefined;
  }
}

export async function runSources(
  autograders: Autograders,
  exercise: Exercise,
  sources: readonly string[],
): Promise<Judgement[]> {
  const scratch = mkdtempSync(join(tmpdir(), "backtrack-"));
  try {
    const jobs = sources.map((source, i) => {
      const file = join(scratch, String(i), `${exercise.id}.ts`);
      writeWhole(file, source);
      return { exercise, file };
    });
    return await autograders.run(jobs);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
