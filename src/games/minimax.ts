// The value of a game, and a best move. The `minimax` and `alphaBeta` of the library, in
// search-game.ts, run these two functions on a game that counts and records what they ask of it.
import type { Game } from "./game.js";

export interface Best<Move> {
  /** What the position is worth to MAX, if both sides play their best. */
  value: number;
  /** The first move that achieves it. A finished game has none. */
  move?: Move;
}

/** Visits the whole tree. MAX takes the highest value of the children, and MIN the lowest. */
export function minimax<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
): Best<Move> {
  const moves = game.moves(position);
  if (moves.length === 0) return { value: game.score(position) };

  const isMax = game.isMaxTurn(position);
  let best = { value: isMax ? -Infinity : Infinity, move: moves[0] };
  for (const move of moves) {
    const { value } = minimax(game, game.play(position, move));
    if (isMax ? value > best.value : value < best.value) best = { value, move };
  }
  return best;
}

/**
 * Minimax that skips the moves which cannot matter. Higher up the tree, MAX is already sure of
 * `alpha`, and MIN of `beta`. A value between them is exact; any other is only a bound.
 */
export function alphaBeta<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  alpha = -Infinity,
  beta = Infinity,
): Best<Move> {
  const moves = game.moves(position);
  if (moves.length === 0) return { value: game.score(position) };

  const isMax = game.isMaxTurn(position);
  let best = { value: isMax ? -Infinity : Infinity, move: moves[0] };
  for (const move of moves) {
    const { value } = alphaBeta(game, game.play(position, move), alpha, beta);
    if (isMax ? value > best.value : value < best.value) best = { value, move };
    if (isMax) alpha = Math.max(alpha, value);
    else beta = Math.min(beta, value);
    if (alpha >= beta) break; // One player has something better, and will never come here.
  }
  return best;
}
