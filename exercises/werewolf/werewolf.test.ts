// The public autograder: `npx backtrack check werewolf`, or `npx vitest run exercises/werewolf`.
import { range } from "backtracking-course";
import {
  autograder,
  equalsExpected,
  knownMistakes,
  storedGroups,
  wrongAnswer,
  type Shrinking,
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

const numbersIn = (text: unknown) => String(text).trim().split(/\s+/).map(Number);

const shrinking: Shrinking = {
  /** The first players alone, with few werewolves and lies. */
  simpler({ args }) {
    const [players, wolves, lies, ...statements] = numbersIn(args[0]);
    return range(5, Math.min(players - 1, 12)).flatMap((n) => {
      const said = statements
        .slice(0, n)
        .map((k) => `${k < 0 ? "-" : "+"}${((Math.abs(k) - 1) % n) + 1}\n`);
      return range(2, Math.min(wolves, 3)).flatMap((m) =>
        range(1, Math.min(lies, 3)).map((l) => [`${n} ${m} ${l}\n${said.join("")}`]),
      );
    });
  },
  checkResult({ args }, result) {
    if (typeof result !== "string" || tidy(result) === "No Solution") return;
    const [, wolves, lies, ...statements] = numbersIn(args[0]);
    const named = new Set(numbersIn(result));
    const isLie = (said: number) => named.has(Math.abs(said)) === said > 0;
    const liars = range(1, statements.length).filter((player) => isLie(statements[player - 1]));
    const lying = liars.filter((player) => named.has(player)).length;
    if (named.size === wolves && liars.length === lies && lying > 0 && lying < wolves) return;
    wrongAnswer(
      `You return "${result.trim().slice(0, 100)}". Werewolves: ${named.size}. Lies: ${liars.length}. Werewolves who lie: ${lying}.`,
    );
  },
};

export const publicTests = autograder(import.meta.url, {
  groups: storedGroups(cases, checkCase),
  shrinking,
  diagnose: knownMistakes(cases, HINTS, tidy),
});
