// What a game stepper says at each step.
import type { GameStep, GameTrace } from "../../games/index.js";
import { inBrief, numeral } from "../words.js";

type AnyTrace = GameTrace<unknown, unknown>;

export function windowText({ alpha, beta }: { alpha: number; beta: number }): string {
  return `[${numeral(alpha)}, ${numeral(beta)}]`;
}

/** Why the rest of a node's moves were skipped. */
export function cutReason(trace: AnyTrace, step: Extract<GameStep, { event: "cut" }>): string {
  const [best, bound] = [numeral(step.best), numeral(step.bound)];
  const { isMax } = trace.nodes[step.node];
  if (step.bound === (isMax ? Infinity : -Infinity))
    return `${isMax ? "β cut: MAX" : "α cut: MIN"} can get ${best} here, and nothing is better than that`;
  return isMax
    ? `β cut: MAX can get at least ${best} here, but MIN can already hold MAX to β = ${bound} higher up`
    : `α cut: MIN can hold MAX to ${best} or less here, but MAX is already sure of α = ${bound} higher up`;
}

/** `heard` is the child's value as its node shows it, such as "≤2", and `best` is the best so far. */
export function gameCaption(
  trace: AnyTrace,
  step: GameStep,
  { heard, best }: { heard: string; best: string },
): string {
  const { parent, move, isMax } = trace.nodes[step.node];
  const player = isMax ? "MAX" : "MIN";
  const arrival = parent < 0 ? "Start at the root." : `Try move ${inBrief(move)}.`;
  switch (step.event) {
    case "enter": {
      const window = trace.prunes ? `, with the window [α, β] = ${windowText(step)}` : "";
      return `${arrival} ${player} is to move${window}.`;
    }
    case "leaf": {
      const source = step.isGuess
        ? "The depth limit is reached: guess"
        : "The game is over, and worth";
      return `${arrival} ${source} ${numeral(step.value)}.`;
    }
    case "hear": {
      const news = `Move ${inBrief(trace.nodes[step.child].move)} is worth ${heard}.`;
      const window = trace.prunes ? ` The window is ${windowText(step)}.` : "";
      return `${news} ${player}'s best so far is ${best}.${window}`;
    }
    case "cut":
      return `${cutReason(trace, step)}.`;
  }
}
