// A record of the start of a game search, for drawing. Node 0 is the root.

export interface GameNode<Position, Move> {
  /** -1 at the root. */
  parent: number;
  /** The move that led here; the root has none. */
  move?: Move;
  position: Position;
  isMax: boolean;
}

/** Values from `alpha` down are no use to MAX, and values from `beta` up are no use to MIN. */
export interface Window {
  alpha: number;
  beta: number;
}

export type GameStep = { node: number } & (
  | ({ event: "enter" } & Window)
  /** The game is over here, or the depth limit made the search guess. */
  | { event: "leaf"; value: number; isGuess: boolean }
  /** The node hears the value of its latest child. `best` and the window take that into account. */
  | ({ event: "hear"; child: number; value: number; best: number } & Window)
  /** The node's other moves are skipped, as `best` has reached `bound`. */
  | { event: "cut"; best: number; bound: number; skipped: number[] }
);

export interface GameTrace<Position, Move> {
  /** False for plain minimax, which has no use for windows. */
  prunes: boolean;
  nodes: GameNode<Position, Move>[];
  steps: GameStep[];
  /** True when the search went on after the trace was full. */
  truncated: boolean;
  /** How many nodes a trace of the whole search has. */
  fullSize: number;
}

export class GameRecorder<Position, Move> {
  readonly trace: GameTrace<Position, Move>;

  constructor(
    private readonly capacity: number,
    prunes: boolean,
  ) {
    this.trace = { prunes, nodes: [], steps: [], truncated: false, fullSize: 0 };
  }

  /** Returns the node's number, which means nothing once the trace is full. */
  add(node: GameNode<Position, Move>): number {
    if (++this.trace.fullSize > this.capacity) this.trace.truncated = true;
    return this.trace.truncated ? -1 : this.trace.nodes.push(node) - 1;
  }

  step(step: GameStep): void {
    if (!this.trace.truncated) this.trace.steps.push(step);
  }
}
