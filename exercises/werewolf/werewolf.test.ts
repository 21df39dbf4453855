// The public autograder: `npx backtrack check werewolf`, or `npx vitest run exercises/werewolf`.
import {
  autograder,
  equalsExpected,
  knownMistakes,
  storedGroups,
  type Tidy,
} from "backtracking-course/autograder";
import cases from "./cases.json" with { type: "json" };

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

const tidy: Tidy = (output) => (typeof output === "string" ? output.trimEnd() : output);

export const checkCase = equalsExpected(tidy);

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  diagnose: knownMistakes(cases, HINTS, tidy),
});
