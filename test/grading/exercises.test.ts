// For every exercise: the reference passes, the starter earns nothing, and each wrong answer gets
// its listed verdicts.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { answerFile, selectExercises } from "../../dist/grading/exercise.js";
import type { ClassResults, ExerciseResult } from "../../dist/grading/results.js";
import { backtrack, folderWith, root } from "../support/project.js";

describe.each(selectExercises(root, []))("$id", (exercise) => {
  const { id } = exercise;
  const solutions = join(root, "solutions", id);
  const listed: Record<string, { verdicts: string[]; hint?: string }> = JSON.parse(
    readFileSync(join(solutions, "wrong/verdicts.json"), "utf8"),
  );
  const answers = {
    reference: join(solutions, `${id}.ts`),
    starter: answerFile(exercise),
    ...Object.fromEntries(
      Object.keys(listed).map((name) => [name, join(solutions, "wrong", name)]),
    ),
  };
  let graded: Record<string, ExerciseResult>;

  beforeAll(async () => {
    const files = Object.entries(answers).map(([name, file]) => [
      `${name}/${id}.ts`,
      readFileSync(file),
    ]);
    const out = folderWith();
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

  test("every wrong answer is listed", () => {
    const files = readdirSync(join(solutions, "wrong")).filter((name) => name.endsWith(".ts"));
    expect(Object.keys(listed).toSorted()).toEqual(files.toSorted());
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
