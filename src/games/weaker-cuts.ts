// Some books teach an alpha-beta that cuts less often. It gives the same value and move.
import type { Game } from "./game.js";
import type { Best } from "./minimax.js";

export interface CutRules {
  /** With `false`, a node is compared with its parent alone, and not with those further up. */
  deepCuts: boolean;
  /** With `false`, a value must pass the bound to cause a cut, and not merely reach it. */
  cutOnTies: boolean;
}

/** Values from `alpha` down are no use to MAX, and values from `beta` up are no use to MIN. */
export interface Window {
  alpha: number;
  beta: number;
}

export const OPEN_WINDOW: Window = { alpha: -Infinity, beta: Infinity };

/** The window once the player to move is sure of `best`. */
export function narrowed({ alpha, beta }: Window, isMax: boolean, best: number): Window {
  return isMax ? { alpha: Math.max(alpha, best), beta } : { alpha, beta: Math.min(beta, best) };
}

export function weakerAlphaBeta<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  rules: CutRules,
  window = OPEN_WINDOW,
): Best<Move> {
  const moves = game.moves(position);
  if (moves.length === 0) return { value: game.score(position) };

  const isMax = game.isMaxTurn(position);
  let best = { value: isMax ? -Infinity : Infinity, move: moves[0] };
  for (const move of moves) {
    const handedDown = narrowed(rules.deepCuts ? window : OPEN_WINDOW, isMax, best.value);
    const { value } = weakerAlphaBeta(game, game.play(position, move), rules, handedDown);
    if (isMax ? value > best.value : value < best.value) best = { value, move };
    const { alpha, beta } = narrowed(window, isMax, best.value);
    if (rules.cutOnTies ? alpha >= beta : alpha > beta) break;
  }
  return best;
}
