// For every exercise: the reference passes, the starter earns nothing, and each wrong answer gets
// its listed verdicts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import stringify from "json-stringify-pretty-compact";
import { beforeAll, describe, expect, test } from "vitest";
import type { Case } from "../../dist/grading/autograder/cases.js";
import { Random, range } from "../../src/search/index.js";
import { answerFile, selectExercises } from "../../dist/grading/exercise.js";
import type { ClassResults, ExerciseResult } from "../../dist/grading/results.js";
import { backtrack, folderWith, root } from "../support/project.js";

/** An answer that gives the reference's result for each public call, and nothing for any other. */
function tableOf(stored: Case[], reference: string) {
  const known = JSON.stringify(stored.map(({ args }) => JSON.stringify(args)));
  const source = readFileSync(reference, "utf8");
  const names = [...source.matchAll(/^export function (\w+)/gm)].map(([, name]) => name);
  const guarded = names.map(
    (
      name,
    ) => `const only${name} = (...args) => ${known}.includes(JSON.stringify(args)) ? ${name}(...args) : null;
      export { only${name} as ${name} };`,
  );
  return source.replaceAll(/^export /gm, "") + guarded.join("\n");
}

/** An answer that always gives the result of the first public call. */
function constantOf(stored: Case[]) {
  const firsts = new Map(stored.toReversed().map(({ name, expected }) => [name, expected]));
  return [...firsts]
    .map(([name, result]) => `export const ${name} = () => (${JSON.stringify(result)});`)
    .join("\n");
}

const BY_LIBRARY = `import * as library from "backtracking-course";
  for (const name of ["queens", "turnpike", "subsetSum", "satisfy", "minimax", "alphaBeta"]) {
    try { library[name] } catch { continue }
    throw new Error(name + " is within reach");
  }`;

describe.each(selectExercises(root, []))("$id", (exercise) => {
  const { id } = exercise;
  const solutions = join(root, "solutions", id);
  const listed: Record<string, { verdicts: string[]; hint?: string }> = JSON.parse(
    readFileSync(join(solutions, "wrong/verdicts.json"), "utf8"),
  );
  const answers = {
    reference: join(solutions, `${id}.ts`),
    alternative: join(solutions, "alternative.ts"),
    starter: answerFile(exercise),
    ...Object.fromEntries(
      Object.keys(listed).map((name) => [name, join(solutions, "wrong", name)]),
    ),
  };
  const stored: Case[] = Object.values<Case[]>(
    JSON.parse(readFileSync(join(root, "exercises", id, "cases.json"), "utf8")),
  ).flat();
  let graded: Record<string, ExerciseResult>;

  beforeAll(async () => {
    const files = Object.entries(answers).map(([name, file]) => [
      `${name}/${id}.ts`,
      readFileSync(file),
    ]);
    const out = folderWith();
    files.push(
      [`table/${id}.ts`, tableOf(stored, join(solutions, `${id}.ts`))],
      [`constant/${id}.ts`, constantOf(stored)],
      [`library/${id}.ts`, BY_LIBRARY],
    );
    await backtrack([
      "grade",
      folderWith(Object.fromEntries(files)),
      "--out",
      out,
      "--exercise",
      id,
    ]);
    const { students }: ClassResults = JSON.parse(readFileSync(join(out, "results.json"), "utf8"));
    graded = Object.fromEntries(students.map(({ name, exercises }) => [name, exercises[id]]));
  });

  test("the reference scores 100 and the starter 0", () => {
    expect(graded.reference).toMatchObject({
      status: "graded",
      score: 100,
      max: 100,
      hiddenTests: true,
    });
    expect(graded.starter).toMatchObject({ status: "graded", score: 0 });
  });

  test("so does a second right answer, written differently", () => {
    expect(graded.alternative.score).toBe(100);
  });

  test("there are no free points", () => {
    expect(graded["lecture-code.ts"].score).toBeLessThanOrEqual(30);
    expect(Math.max(graded.table.score!, graded.constant.score!)).toBeLessThanOrEqual(5);
    expect([graded.table.status, graded.constant.status]).toEqual(["graded", "graded"]);
    // It exports nothing; had it reached a solver, it would have thrown before that was noticed.
    expect(new Set(graded.library.groups.map(({ verdict }) => verdict))).toEqual(
      new Set(["compile-error"]),
    );
  });

  test("the public cases are what the generators make (if not: npm test -- --update)", async () => {
    const { default: cases } = await import(`../../solutions/${id}/public-cases.ts`);
    const file = join(root, "exercises", id, "cases.json");
    await expect(`${stringify(cases, { maxLength: 200 })}\n`).toMatchFileSnapshot(file);
  });

  test("any seed gives cases for each generated group", async () => {
    const { generators } = await import(`../../solutions/${id}/cases.ts`);
    const makers = Object.values<(random: Random) => Case[]>(generators);
    expect(
      Math.min(
        ...range(1, 10).flatMap((seed) => makers.map((make) => make(new Random(seed)).length)),
      ),
    ).toBeGreaterThan(1);
  });

  test("every wrong answer is listed", () => {
    const files = readdirSync(join(solutions, "wrong")).filter((name) => name.endsWith(".ts"));
    expect(Object.keys(listed).toSorted()).toEqual(files.toSorted());
    expect(files.length).toBeGreaterThanOrEqual(4);
  });

  test.each(Object.entries(listed))("%s", (name, { verdicts, hint }) => {
    const { groups, score } = graded[name];
    expect(groups.map(({ verdict }) => verdict)).toEqual(verdicts);
    const earned = exercise.groups.filter((_, i) => verdicts[i] === "passed");
    expect(score).toBe(earned.reduce((sum, { points }) => sum + points, 0));
    const hints = new Set(groups.flatMap(({ feedback }) => feedback?.hint ?? []));
    expect([...hints].join()).toMatch(hint ?? /^$/);
  });
});
