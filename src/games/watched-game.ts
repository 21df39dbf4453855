// A game that stands between a search and the real game. It passes each question on, and on the
// way it counts, keeps to the limits, and tells the recorder. So the searches stay plain.
import { Budget, checkedLimit, checkedNumber } from "../search/limits.js";
import type { LimitReached, Limits } from "../search/limits.js";
import type { TraceOption } from "../search/recording.js";
import { checkedPlay, requireStart, type Game } from "./game.js";
import type { GameRecorder } from "./game-trace.js";

export interface GameOptions<Position> extends Limits, TraceOption {
  /** Look this many plies ahead, then ask `evaluate`. The default is to the end of the game. */
  depth?: number;
  /** A guess at what an unfinished game is worth to MAX. Keep it between the scores of a loss and a win. */
  evaluate?: (position: Position) => number;
}

export interface GameStats {
  status: "exhausted" | LimitReached;
  /** Positions visited, the start included. */
  nodes: number;
  /** Positions scored or evaluated. */
  leaves: number;
  /** Times that at least one move was skipped. */
  cuts: number;
}

/** A position of the real game, and how far the search has come with its moves. */
export interface Visit<Position, Move> {
  position: Position;
  ply: number;
  moves: readonly Move[];
  played: number;
}

export class WatchedGame<Position, Move> implements Game<Visit<Position, Move>, Move> {
  readonly start: Visit<Position, Move>;
  readonly stats: GameStats = { status: "exhausted", nodes: 0, leaves: 0, cuts: 0 };
  readonly budget: Budget;
  private readonly depth: number;
  /** The line of play, from the start down to the latest position. */
  private readonly line: Visit<Position, Move>[] = [];

  constructor(
    private readonly game: Game<Position, Move>,
    private readonly options: GameOptions<Position>,
    private readonly recorder: GameRecorder<Position, Move> | undefined,
  ) {
    this.depth = checkedDepth(options);
    this.budget = new Budget(options);
    requireStart(game);
    this.start = this.descend(game.start);
  }

  moves(visit: Visit<Position, Move>): readonly Move[] {
    this.budget.requireNode(this.stats.nodes + 1);
    this.stats.nodes++;
    visit.moves = this.game.moves(visit.position);
    if (!Array.isArray(visit.moves)) throw new TypeError("moves() must return an array");
    if (visit.moves.length === 0 || visit.ply >= this.depth) return [];
    this.recorder?.enter();
    return visit.moves;
  }

  play(visit: Visit<Position, Move>, move: Move): Visit<Position, Move> {
    this.climbTo(visit);
    visit.played++;
    return this.descend(checkedPlay(this.game, visit.position, move, visit.ply), move);
  }

  isMaxTurn({ position }: Visit<Position, Move>): boolean {
    return this.game.isMaxTurn(position);
  }

  score({ position, moves }: Visit<Position, Move>): number {
    const isGuess = moves.length > 0;
    const value = isGuess
      ? checkedNumber("evaluate", this.options.evaluate!(position))
      : checkedNumber("score", this.game.score(position));
    this.stats.leaves++;
    this.recorder?.leaf(value, isGuess);
    return value;
  }

  /** The search is back at `visit`, or has ended. It has skipped any moves that it left below. */
  climbTo(visit: Visit<Position, Move> | undefined): void {
    while (this.line.at(-1) !== visit) {
      const { moves, played } = this.line.pop()!;
      if (played > 0 && played < moves.length) {
        this.stats.cuts++;
        this.recorder?.cut(moves.slice(played));
      }
      this.recorder?.ascend();
    }
  }

  private descend(position: Position, move?: Move): Visit<Position, Move> {
    const visit = { position, ply: this.line.length, moves: [], played: 0 };
    this.line.push(visit);
    this.recorder?.descend(position, move);
    return visit;
  }
}

function checkedDepth<Position>({ depth, evaluate }: GameOptions<Position>): number {
  if (depth === undefined) return Infinity;
  if (!evaluate) throw new TypeError("A depth limit needs an evaluate function");
  if (checkedLimit("depth", depth, 0) === Math.floor(depth)) return depth;
  throw new RangeError(`depth must be a whole number, not ${depth}`);
}
