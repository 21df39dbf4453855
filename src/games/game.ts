// What the game search needs to know about a game for two players, MAX and MIN, with no luck and no
// secrets. Take one or two sticks; whoever takes the last one wins:
//
//   const sticks: Game<{ left: number; max: boolean }, number> = {
//     start: { left: 4, max: true },
//     moves: ({ left }) => [1, 2].filter((take) => take <= left),
//     play: ({ left, max }, take) => ({ left: left - take, max: !max }),
//     isMaxTurn: ({ max }) => max,
//     score: ({ max }) => (max ? -1 : 1),
//   };

export interface Game<Position, Move> {
  start: Position;
  /** The legal moves, in the order to try them; `[]` when the game is over. */
  moves(position: Position): readonly Move[];
  /** The position after the move. It must be a new one: leave `position` as it is. */
  play(position: Position, move: Move): Position;
  isMaxTurn(position: Position): boolean;
  /** What a finished game is worth to MAX. MIN wants it low. */
  score(position: Position): number;
  /** What is wrong with a position given as `start`. A search refuses one that has faults. */
  checkStart?(position: Position): string[];
}

/** The searches are recursive, and JavaScript's call stack holds only a few thousand calls. */
export const MAX_PLIES = 2000;

export function requireStart<Position, Move>(game: Game<Position, Move>): void {
  const [fault] = game.checkStart?.(game.start) ?? [];
  if (fault) throw new RangeError(`The game cannot start there: ${fault}`);
}

/** `game.play` for the move that follows `ply` others. It names two mistakes in a game's rules. */
export function checkedPlay<Position, Move>(
  game: Game<Position, Move>,
  position: Position,
  move: Move,
  ply: number,
): Position {
  if (ply >= MAX_PLIES) {
    throw new RangeError(
      `The game is still not over after ${MAX_PLIES} moves, which is the limit. If its positions ` +
        "can repeat, make moves() return [] after some number of moves, or search to a fixed depth.",
    );
  }
  const next = game.play(position, move);
  if (next === position && typeof next === "object") {
    throw new TypeError("play() must return a new position, and leave the old one as it is");
  }
  return next;
}
