// An exercise's cases.json, which is made by its generators and never holds a key.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import stringify from "json-stringify-pretty-compact";
import { writeWhole } from "../../../course/disk/write-file.js";
import type { Case } from "../../autograder/cases.js";
import { answerFile, referenceFile, type Exercise } from "../../../course/exercise.js";
import { decodeText } from "../../../course/code/text.js";
import type { Autograders } from "../run/run-autograders.js";
import { WITHHELD } from "../../autograder/withheld.js";
import { finding, type Finding } from "./finding.js";

export type CasesByGroup = Record<string, Case[]>;

/** Returns the cases as they were made, with their keys. With `store`, the file is written first. */
export async function publicCases(
  autograders: Autograders,
  exercise: Exercise,
  store: boolean,
): Promise<{ cases: CasesByGroup; findings: Finding[] }> {
  const maker = join(dirname(referenceFile(exercise)), "public-cases.ts");
  if (!existsSync(maker)) return { cases: {}, findings: [] };
  const claim = "the public cases are what the generators make";
  let [cases, text]: [CasesByGroup, string] = [{}, ""];
  try {
    cases = (await autograders.import<{ default: CasesByGroup }>(maker)).default;
    text = `${stringify(withoutKeys(exercise, cases), { maxLength: 200 })}\n`;
  } catch (error) {
    const cause = (error as Error).message.replaceAll(/__vite_ssr_import_\d+__\./g, "");
    return { cases: {}, findings: [finding(claim, [`Running ${maker} failed: ${cause}`])] };
  }
  const file = join(dirname(answerFile(exercise)), "cases.json");
  if (store) writeWhole(file, text);
  const isCurrent = existsSync(file) && isSameJson(decodeText(readFileSync(file)), text);
  return {
    cases,
    findings: [finding(claim, [!isCurrent && "They differ. --store writes them again."])],
  };
}

function withoutKeys({ groups }: Exercise, cases: CasesByGroup): CasesByGroup {
  const questions = groups
    .filter(({ name, hasKey }) => hasKey && name in cases)
    .map(({ name: group }) => [
      group,
      cases[group].map(({ name, args }) => ({ name, args, expected: WITHHELD })),
    ]);
  return questions.length > 0 ? { ...cases, ...Object.fromEntries(questions) } : cases;
}

function isSameJson(one: string, other: string): boolean {
  try {
    return isDeepStrictEqual(JSON.parse(one), JSON.parse(other));
  } catch {
    return false;
  }
}
