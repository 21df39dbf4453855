// The value of a game, and a best move. Minimax and alpha-beta are one search: minimax is alpha-beta
// that never cuts.
//
//   alphaBeta(ticTacToe()).value   // 0: a draw
import { checkedPlay, requireStart, type Game } from "./game.js";
import { GameRecorder, type GameTrace } from "./game-trace.js";

export interface GameOptions<Position> {
  /** Look this many plies ahead, then ask `evaluate`. The default is to the end of the game. */
  depth?: number;
  /** A guess at what an unfinished game is worth to MAX. Keep it between the scores of a loss and a win. */
  evaluate?: (position: Position) => number;
  maxNodes?: number;
  maxMilliseconds?: number;
  /** Record the search for a stepper: `true` for its first 300 nodes, or say how many. */
  trace?: boolean | number;
}

export interface AlphaBetaOptions<Position> extends GameOptions<Position> {
  /** With `false`, a node is compared with its parent alone, and not with those further up. */
  deepCuts?: boolean;
  /** With `false`, a value must pass the bound to cause a cut, and not merely reach it. */
  cutOnTies?: boolean;
}

export interface GameStats {
  status: "exhausted" | "node-limit" | "time-limit";
  /** Positions visited, the start included. */
  nodes: number;
  /** Positions scored or evaluated. */
  leaves: number;
  /** Times that at least one move was skipped. */
  cuts: number;
}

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
  return new GameSearch(game, options, false).run();
}

/** Gives the same value and move as `minimax`, and skips moves that cannot change them. */
export function alphaBeta<Position, Move>(
  game: Game<Position, Move>,
  options: AlphaBetaOptions<Position> = {},
): GameResult<Position, Move> {
  return new GameSearch(game, options, true).run();
}

/** Thrown to leave the recursion at a limit. */
const STOP = Symbol("a limit was reached");
/** A longer trace is cut here, and marked as truncated. */
const MAX_TRACE = 1_000_000;

class GameSearch<Position, Move> {
  private readonly stats: GameStats = { status: "exhausted", nodes: 0, leaves: 0, cuts: 0 };
  private readonly recorder: GameRecorder<Position, Move> | undefined;
  private readonly deadline: number;
  private bestMove: Move | undefined;

  constructor(
    private readonly game: Game<Position, Move>,
    private readonly options: AlphaBetaOptions<Position>,
    private readonly prunes: boolean,
  ) {
    const { depth, evaluate, trace, maxNodes = 1, maxMilliseconds = Infinity } = options;
    if (depth !== undefined && !evaluate)
      throw new TypeError("A depth limit needs an evaluate function");
    if (![depth ?? 0, maxNodes - 1, maxMilliseconds].every((limit) => limit >= 0)) {
      throw new RangeError(
        "depth and maxMilliseconds must be numbers from 0 up, and maxNodes from 1",
      );
    }
    if (depth !== undefined && depth !== Math.floor(depth)) {
      throw new RangeError(`depth must be a whole number, not ${depth}`);
    }
    requireStart(game);
    const traceSize = trace === true ? 300 : Math.min(trace || 0, MAX_TRACE);
    if (traceSize >= 1) this.recorder = new GameRecorder(traceSize, prunes);
    this.deadline = performance.now() + maxMilliseconds;
  }

  run(): GameResult<Position, Move> {
    const report = { stats: this.stats, ...(this.recorder && { trace: this.recorder.trace }) };
    try {
      const root = this.record(-1, undefined, this.game.start);
      const value = this.valueOf(this.game.start, 0, -Infinity, Infinity, root);
      return { value, move: this.bestMove, ...report };
    } catch (thrown) {
      if (thrown !== STOP) throw thrown;
      return { value: undefined, move: undefined, ...report };
    }
  }

  /** Exact if it lies inside the window; otherwise only a bound, which is all the parent needs. */
  private valueOf(
    position: Position,
    ply: number,
    alpha: number,
    beta: number,
    node: number,
  ): number {
    const { game, recorder } = this;
    const { depth = Infinity, deepCuts = true } = this.options;
    this.countNode();
    const moves = game.moves(position);
    if (!Array.isArray(moves)) throw new TypeError("moves() must return an array");
    if (moves.length === 0 || ply >= depth) return this.leafValue(position, moves.length > 0, node);

    const isMax = game.isMaxTurn(position);
    let best = isMax ? -Infinity : Infinity;
    recorder?.step({ event: "enter", node, alpha, beta });
    for (let i = 0; i < moves.length; i++) {
      const next = checkedPlay(game, position, moves[i], ply);
      const child = this.record(node, moves[i], next);
      const value = deepCuts
        ? this.valueOf(next, ply + 1, alpha, beta, child)
        : this.valueOf(next, ply + 1, isMax ? best : -Infinity, isMax ? Infinity : best, child);
      if (i === 0 || (isMax ? value > best : value < best)) {
        best = value;
        if (ply === 0) this.bestMove = moves[i];
      }
      if (isMax) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      recorder?.step({ event: "hear", node, child, value, best, alpha, beta });
      if (this.isClosed(alpha, beta) && i + 1 < moves.length) {
        this.stats.cuts++;
        recorder?.step({
          event: "cut",
          node,
          best,
          bound: isMax ? beta : alpha,
          skipped: moves
            .slice(i + 1)
            .map((move) => this.record(node, move, game.play(position, move))),
        });
        break;
      }
    }
    return best;
  }

  private isClosed(alpha: number, beta: number): boolean {
    return this.prunes && (this.options.cutOnTies === false ? alpha > beta : alpha >= beta);
  }

  private leafValue(position: Position, isGuess: boolean, node: number): number {
    const value = isGuess ? this.options.evaluate!(position) : this.game.score(position);
    if (typeof value !== "number" || Number.isNaN(value)) {
      throw new TypeError(`${isGuess ? "evaluate" : "score"}() must return a number, not ${value}`);
    }
    this.stats.leaves++;
    this.recorder?.step({ event: "leaf", node, value, isGuess });
    return value;
  }

  private countNode(): void {
    const { stats } = this;
    if (stats.nodes + 1 > (this.options.maxNodes ?? Infinity)) stats.status = "node-limit";
    else if (
      stats.nodes % 16 === 15 &&
      this.deadline < Infinity &&
      performance.now() > this.deadline
    ) {
      stats.status = "time-limit";
    }
    if (stats.status !== "exhausted") throw STOP;
    stats.nodes++;
  }

  private record(parent: number, move: Move | undefined, position: Position): number {
    return (
      this.recorder?.add({ parent, move, position, isMax: this.game.isMaxTurn(position) }) ?? -1
    );
  }
}
