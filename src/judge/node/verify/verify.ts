// `backtrack verify`: holds an exercise to what its author says of it.
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import * as v from "valibot";
import { readJson } from "../../../course/disk/read-json.js";
import { noFreePoints, runSources } from "./constants.js";
import type { Finding } from "./finding.js";
import { asIssued, hasOwnStatement, importsGoOut } from "./handout.js";
import { noAnswerInCode, noPublicKey } from "./leaks.js";
import { publicCases, type CasesByGroup } from "./public-cases.js";
import { isQuickEnough, solve, type Solved } from "./reference.js";
import { answerFile, referenceFile, type Exercise } from "../../../course/exercise.js";
import { resultText } from "../../results/feedback-text.js";
import { exportedNames } from "../../../course/code/exports.js";
import { editedSinceIssue, issue } from "../../../course/issued.js";
import { readAnswer } from "../../../course/disk/read-text.js";
import { hasPassed, type Judgement } from "../../results/verdict.js";
import type { Autograders } from "../run/run-autograders.js";

export interface Acts {
  /** Write the public cases again, first. */
  store?: boolean;
  /** Issue the code, last, unless it holds an answer or a key. */
  issue?: boolean;
}

interface Trial {
  file: string;
  claim: string;
  problem(result: Judgement): string | false;
}

const listingSchema = v.record(
  v.string(),
  v.strictObject({ verdicts: v.array(v.string()), hint: v.optional(v.string()) }),
);

export async function verifyExercise(
  autograders: Autograders,
  exercise: Exercise,
  acts: Acts,
): Promise<Finding[]> {
  const stored = await publicCases(autograders, exercise, acts.store ?? false);
  const trials = [starterTrial(exercise), ...rightTrials(exercise), ...wrongTrials(exercise)];
  const jobs = trials.map(({ file }) => ({ exercise, file }));
  let slowest = 0;
  const results = await autograders.run(jobs, ({ file }, _, timing) => {
    if (file === referenceFile(exercise)) slowest = timing.slowestMilliseconds ?? 0;
  });
  const tried = trials.map((trial, i) => findingOf(trial, results[i]));
  const [, reference] = results;

  const names = functionsOf(exercise);
  const calls = await knownCalls(autograders, exercise, names, stored.cases, reference);
  const questions = exercise.groups.filter(({ hasKey }) => hasKey).map(({ name }) => name);
  const keys = new Map(questions.map((name) => [name, calls.get(name)!.flat()]));
  const secrecy = [
    noAnswerInCode(exercise),
    ...(keys.size > 0 ? [await noPublicKey(autograders, exercise, keys)] : []),
  ];
  const tasks = [...calls].flatMap(([name, lists]) => (keys.has(name) ? [] : lists));
  const isSafe = [tried[0], ...secrecy].every(({ problem }) => !problem);
  return [
    ...stored.findings,
    ...tried,
    ...(hasPassed(reference) ? [await isQuickEnough(autograders, exercise, slowest)] : []),
    await noFreePoints(autograders, exercise, names, tasks),
    ...secrecy,
    hasOwnStatement(exercise),
    importsGoOut(exercise),
    acts.issue ? issueIf(isSafe, exercise) : asIssued(exercise),
  ];
}

/** A starter may leave it to the student to declare them. */
function functionsOf(exercise: Exercise): string[] {
  const files = [answerFile(exercise), referenceFile(exercise)].filter((file) => existsSync(file));
  return [...exportedNames(files.map(readAnswer).join("\n"))];
}

/** For each group: its public cases, and its first call, which a broken answer brings to light. */
async function knownCalls(
  autograders: Autograders,
  exercise: Exercise,
  names: readonly string[],
  cases: CasesByGroup,
  reference: Judgement,
): Promise<Map<string, Solved[][]>> {
  const broken = names.map((name) => `export function ${name}() { throw 0; }`).join("\n");
  const [{ groups }] = await runSources(autograders, exercise, [broken]);
  const calls = new Map<string, Solved[][]>();
  for (const [i, { name }] of exercise.groups.entries()) {
    // A reference that fails might never return.
    const isSolved = reference.groups[i]?.verdict === "passed";
    const first = isSolved && (await solve(autograders, exercise, groups[i]?.feedback?.call));
    calls.set(name, [Array.isArray(cases[name]) ? cases[name] : [], first ? [first] : []]);
  }
  return calls;
}

function issueIf(isSafe: boolean, exercise: Exercise): Finding {
  if (!isSafe)
    return { claim: "it is issued", problem: "It may hold an answer or a key; see above." };
  const edited = editedSinceIssue(exercise);
  issue(exercise);
  return {
    claim: `it is issued, with ${edited.length > 0 ? `new ${edited.join(", ")}` : "no change"}`,
  };
}

function findingOf({ file, claim, problem }: Trial, result: Judgement): Finding {
  if (!existsSync(file)) return { claim, problem: `There is no file ${file}.` };
  return {
    claim,
    problem: result.status === "graded" ? problem(result) || undefined : result.reason,
  };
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
