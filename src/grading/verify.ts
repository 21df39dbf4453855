// `backtrack verify`: holds an exercise to what its author says of it.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import stringify from "json-stringify-pretty-compact";
import { globSync } from "tinyglobby";
import * as v from "valibot";
import { joined } from "../ipynb.js";
import { readJson } from "../read-json.js";
import { writeWhole } from "../write-file.js";
import { answerFile, referenceFile, type Exercise } from "./exercise.js";
import { resultText } from "./feedback-text.js";
import { exportedNames } from "./intake/exports.js";
import { declaresAny } from "./intake/notebook-answer.js";
import { editedSinceIssue, issue, presentCode } from "./issued.js";
import { hasPassed, type ExerciseResult } from "./results.js";
import type { Autograders } from "./run-autograders.js";

export interface Finding {
  claim: string;
  /** Why it does not hold, if it does not. */
  problem?: string;
}

interface Trial {
  file: string;
  claim: string;
  problem(result: ExerciseResult): string | false;
}

const listingSchema = v.record(
  v.string(),
  v.strictObject({ verdicts: v.array(v.string()), hint: v.optional(v.string()) }),
);

/** With `update`, the public cases are written again, and a starter that earns nothing is issued. */
export async function verifyExercise(
  autograders: Autograders,
  exercise: Exercise,
  update: boolean,
): Promise<Finding[]> {
  const cases = await publicCases(autograders, exercise, update);
  const trials = [starterTrial(exercise), ...rightTrials(exercise), ...wrongTrials(exercise)];
  const results = await autograders.run(trials.map(({ file }) => ({ exercise, file })));
  const findings = trials.map(({ file, claim, problem }, i): Finding => {
    const result = results[i];
    if (!existsSync(file)) return { claim, problem: `There is no file ${file}.` };
    return {
      claim,
      problem: result.status === "graded" ? problem(result) || undefined : result.reason,
    };
  });
  const pasted = answerInStatement(exercise);
  if (update && !findings[0].problem && !pasted.problem) issue(exercise);
  return [...cases, ...findings, pasted, asIssued(exercise)];
}

function answerInStatement(exercise: Exercise): Finding {
  const { starter, cells } = presentCode(exercise);
  const names = [...exportedNames(joined(starter))];
  const place = cells.findIndex(({ source }) => declaresAny(joined(source), names)) + 1;
  return {
    claim: "no cell of the statement defines what the student is to write",
    problem: place > 0 ? `Its code cell number ${place} does. Remove it.` : undefined,
  };
}

function asIssued(exercise: Exercise): Finding {
  const edited = editedSinceIssue(exercise).join(" and ");
  return {
    claim: "the starter and the statement's code are as issued",
    problem: edited ? `If students should get ${edited} as you have it, add --update.` : undefined,
  };
}

export async function publicCases(
  autograders: Autograders,
  exercise: Exercise,
  update: boolean,
): Promise<Finding[]> {
  const maker = join(dirname(referenceFile(exercise)), "public-cases.ts");
  if (!existsSync(maker)) return [];
  const claim = "the public cases are what the generators make";
  const file = join(dirname(answerFile(exercise)), "cases.json");
  try {
    const { default: cases } = await autograders.import<{ default: unknown }>(maker);
    const text = `${stringify(cases, { maxLength: 200 })}\n`;
    if (update) writeWhole(file, text);
    const isCurrent = isDeepStrictEqual(JSON.parse(readFileSync(file, "utf8")), JSON.parse(text));
    return [{ claim, problem: isCurrent ? undefined : "They differ. --update writes them again." }];
  } catch (error) {
    return [
      {
        claim,
        problem: `Running ${maker} failed: ${(error as Error).message.replaceAll(/__vite_ssr_import_\d+__\./g, "")}`,
      },
    ];
  }
}

function starterTrial(exercise: Exercise): Trial {
  return {
    file: answerFile(exercise),
    claim: "the starter earns nothing",
    problem: ({ score }) => score !== 0 && `It earns ${score}. Is somebody's answer in its place?`,
  };
}

function rightTrials(exercise: Exercise): Trial[] {
  const reference = referenceFile(exercise);
  const alternative = join(dirname(reference), "alternative.ts");
  const problem: Trial["problem"] = (result) =>
    !hasPassed(result) && resultText(exercise.id, result);
  return [
    { file: reference, claim: "the reference passes", problem },
    ...(existsSync(alternative)
      ? [{ file: alternative, claim: "alternative.ts passes", problem }]
      : []),
  ];
}

function wrongTrials(exercise: Exercise): Trial[] {
  const folder = join(dirname(referenceFile(exercise)), "wrong");
  const listing = readJson(join(folder, "verdicts.json"), listingSchema) ?? {};
  const names = new Set([...Object.keys(listing), ...globSync("*.ts", { cwd: folder })]);
  return [...names].toSorted().map((name) => ({
    file: join(folder, name),
    claim: `wrong/${name} gets its verdicts`,
    problem(result) {
      const listed = listing[name] ?? {};
      const verdicts = result.groups.map(({ verdict }) => verdict);
      const hint = result.groups.find(({ feedback }) => feedback?.hint)?.feedback!.hint;
      const hasItsHint = listed.hint === undefined ? !hint : hint?.includes(listed.hint);
      if (hasPassed(result)) return "It passes every group.";
      if (isDeepStrictEqual(verdicts, listed.verdicts) && hasItsHint) return false;
      return `verdicts.json has ${JSON.stringify(listed)}\nand it gets ${JSON.stringify({ verdicts, hint })}`;
    },
  }));
}
