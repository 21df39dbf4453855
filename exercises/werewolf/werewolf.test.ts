// The public autograder. `npx backtrack check werewolf` runs it, and so does
// `npx vitest run exercises/werewolf`. The cases are in cases.json, smallest first.
import { autograder, type Answer } from "backtracking-course/autograder";
import { expect } from "vitest";
import stored from "./cases.json" with { type: "json" };

export interface Case {
  input: string;
  output: string;
  /** What an answer with each known mistake gives, where that differs from `output`. */
  mistakes?: Record<string, string | undefined>;
}

const cases: Record<string, Case[]> = stored;

const HINTS: Record<string, string> = {
  smallest: "This is the smallest list; the largest is asked for.",
  ascending: "These are the right werewolves, but the list must be in descending order.",
  oneWolfLies: "You require that exactly one werewolf lies. Any number may, short of all of them.",
  humansNeverLie: "You let only werewolves lie. Humans may lie too.",
  allWolvesMayLie: "You let every werewolf lie. At least one must tell the truth.",
  noWolfNeedLie: "You let every werewolf tell the truth. At least one must lie.",
  noWolfRule: "You count werewolves and lies, but one werewolf must lie and another must not.",
  atMostLies: "You accept fewer than L lies. There must be exactly L.",
  selfAlwaysTrue:
    "You take what players say of themselves as true. It can be a lie, like any other.",
};

async function outputFor(answer: Answer, input: string): Promise<unknown> {
  const output = await answer.call("solve", input);
  return typeof output === "string" ? output.trimEnd() : output;
}

export async function expectOutputs(answer: Answer, games: readonly Case[]): Promise<void> {
  for (const { input, output } of games) expect(await outputFor(answer, input)).toBe(output);
}

export const publicTests = autograder(import.meta.url, {
  groups: Object.fromEntries(
    Object.entries(cases).map(([group, games]) => [
      group,
      (answer: Answer) => expectOutputs(answer, games),
    ]),
  ),

  // One wrong output can have many causes, so a mistake is named only if it explains every game.
  async diagnose(answer) {
    let suspects = Object.keys(HINTS);
    for (const game of [...cases["small games"], ...cases["ties and no solution"]]) {
      const actual = await outputFor(answer, game.input);
      suspects = suspects.filter((mistake) => actual === (game.mistakes?.[mistake] ?? game.output));
      if (suspects.length === 0) return undefined;
    }
    return HINTS[suspects[0]];
  },
});
