// From the verdicts of an answer's groups to its score.
import { maxScore, type Rules } from "../../course/rules.js";
import { ungraded, type GroupResult, type Judgement } from "./verdict.js";

/** With no verdict, the grader could not decide. */
export type Outcome = Pick<GroupResult, "name"> &
  Partial<Pick<GroupResult, "verdict" | "feedback">>;

/** `fault` is what went wrong in the grader, should a group have no verdict. */
export function scored(
  rules: Rules,
  outcomes: readonly Outcome[],
  fault = "Its tests did not run.",
): Judgement {
  const max = maxScore(rules);
  const groups: GroupResult[] = [];
  const { hiddenTests } = rules;
  for (const { name, points, hasKey } of rules.groups) {
    const { verdict, feedback } = outcomes.find((each) => each.name === name) ?? {};
    if (!verdict) {
      return ungraded("needs-attention", max, `The answer could not be graded. ${fault}`);
    }
    groups.push({
      name,
      score: verdict === "passed" ? points : 0,
      max: points,
      verdict,
      feedback,
      ...(hasKey && !hiddenTests && verdict === "passed" && { unmarked: true }),
    });
  }
  const score = groups.reduce((sum, group) => sum + group.score, 0);
  return { status: "graded", score, max, groups, hiddenTests };
}
