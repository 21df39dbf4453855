// The searches of minimax.ts, with limits, statistics and a trace.
//
//   alphaBeta(ticTacToe()).value   // 0: a draw
import { traceSize } from "../search/recording.js";
import type { Game } from "./game.js";
import { GameRecorder, type GameTrace } from "./game-trace.js";
import * as plain from "./minimax.js";
import { WatchedGame, type GameOptions, type GameStats } from "./watched-game.js";
import { weakerAlphaBeta, type CutRules } from "./weaker-cuts.js";

export interface AlphaBetaOptions<Position> extends GameOptions<Position>, Partial<CutRules> {}

export interface GameResult<Position, Move> {
  /** For MAX. Undefined if a limit stopped the search. */
  value: number | undefined;
  /** The first move that achieves the value. */
  move: Move | undefined;
  stats: GameStats;
  trace?: GameTrace<Position, Move>;
}

/** Visits the whole game tree. To start from another position, pass `{ ...game, start }`. */
export function minimax<Position, Move>(
  game: Game<Position, Move>,
  options: GameOptions<Position> = {},
): GameResult<Position, Move> {
  return runWatched(plain.minimax, game, options);
}

/** Gives the same value and move as `minimax`, and skips moves that cannot change them. */
export function alphaBeta<Position, Move>(
  game: Game<Position, Move>,
  options: AlphaBetaOptions<Position> = {},
): GameResult<Position, Move> {
  const { deepCuts = true, cutOnTies = true } = options;
  const rules = { deepCuts, cutOnTies };
  const weaker: PlainSearch = (watched, start) => weakerAlphaBeta(watched, start, rules);
  return runWatched(deepCuts && cutOnTies ? plain.alphaBeta : weaker, game, options, rules);
}

type PlainSearch = typeof plain.minimax;

function runWatched<Position, Move>(
  search: PlainSearch,
  game: Game<Position, Move>,
  options: GameOptions<Position>,
  rules?: CutRules,
): GameResult<Position, Move> {
  const size = traceSize(options);
  const recorder = size ? new GameRecorder(game, size, rules) : undefined;
  const watched = new WatchedGame(game, options, recorder);
  let best: plain.Best<Move> | undefined;
  const limit = watched.budget.spendOn(() => {
    best = search(watched, watched.start);
    watched.climbTo(undefined);
  });
  const stats: GameStats = { ...watched.stats, status: limit ?? "exhausted" };
  const result = { value: best?.value, move: best?.move, stats };
  return recorder ? { ...result, trace: recorder.trace } : result;
}
