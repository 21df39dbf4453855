// A record of the start of a game search, for drawing.
import { Recording, type Recorded } from "../search/recording.js";
import type { Game } from "./game.js";
import { narrowed, OPEN_WINDOW, type CutRules, type Window } from "./weaker-cuts.js";

export interface GameNode<Position, Move> {
  /** -1 at the root. */
  parent: number;
  /** The move that led here; the root has none. */
  move?: Move;
  position: Position;
  isMax: boolean;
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

export interface GameTrace<Position, Move> extends Recorded<GameNode<Position, Move>, GameStep> {
  /** False for plain minimax, which has no use for windows. */
  prunes: boolean;
  /** How many nodes a trace of the whole search has. */
  fullSize: number;
}

/** A node on the line of play, with the best value that it has heard so far. */
interface Open<Position> {
  node: number;
  position: Position;
  isMax: boolean;
  window: Window;
  best: number;
}

/** Is told where the search goes and what the leaves are worth, and writes down what follows. */
export class GameRecorder<Position, Move> {
  readonly trace: GameTrace<Position, Move>;
  private readonly recording: Recording<GameNode<Position, Move>, GameStep>;
  private readonly line: Open<Position>[] = [];

  constructor(
    private readonly game: Game<Position, Move>,
    size: number,
    /** Minimax has none. */
    private readonly rules?: CutRules,
  ) {
    this.trace = {
      prunes: rules !== undefined,
      nodes: [],
      steps: [],
      truncated: false,
      fullSize: 0,
    };
    this.recording = new Recording(this.trace, size);
  }

  /** The search has come down to `position`. */
  descend(position: Position, move?: Move): void {
    const above = this.line.at(-1);
    const window = above
      ? narrowed(
          this.rules?.deepCuts === false ? OPEN_WINDOW : above.window,
          above.isMax,
          above.best,
        )
      : OPEN_WINDOW;
    const { node, isMax } = this.addChild(position, move);
    this.line.push({ node, position, isMax, window, best: isMax ? -Infinity : Infinity });
  }

  enter(): void {
    const { node, window } = this.line.at(-1)!;
    this.recording.addStep({ event: "enter", node, ...window });
  }

  leaf(value: number, isGuess: boolean): void {
    const leaf = this.line.at(-1)!;
    leaf.best = value;
    this.recording.addStep({ event: "leaf", node: leaf.node, value, isGuess });
  }

  cut(moves: readonly Move[]): void {
    const { node, position, isMax, window, best } = this.line.at(-1)!;
    const skipped = moves.map((move) => this.addChild(this.game.play(position, move), move).node);
    const bound = isMax ? window.beta : window.alpha;
    this.recording.addStep({ event: "cut", node, best, bound, skipped });
  }

  /** The search goes back up, and takes the node's value to its parent. */
  ascend(): void {
    const { node: child, best: value } = this.line.pop()!;
    const above = this.line.at(-1);
    if (!above) return;
    const { node, isMax, window } = above;
    const best = isMax ? Math.max(above.best, value) : Math.min(above.best, value);
    above.best = best;
    const heard = { node, child, value, best, ...narrowed(window, isMax, best) };
    this.recording.addStep({ event: "hear", ...heard });
  }

  private addChild(position: Position, move?: Move): { node: number; isMax: boolean } {
    const parent = this.line.at(-1)?.node ?? -1;
    const isMax = this.game.isMaxTurn(position);
    const node = this.recording.addNode({ parent, move, position, isMax });
    this.trace.fullSize = this.recording.reached;
    return { node, isMax };
  }
}
