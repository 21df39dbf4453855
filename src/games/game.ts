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
}

/** What is wrong with the claim that the start is worth `value`, and that `move` achieves it. */
export function checkGame<Position, Move>(
  game: Game<Position, Move>,
  { value, move }: { value: number | undefined; move: Move | undefined },
): string[] {
  if (value === undefined) return ["there is no value"];
  // A value is right when each side has a strategy that secures it. This shares no code with minimax.
  function secures(forMax: boolean, position: Position): boolean {
    const next = game.moves(position).map((each) => game.play(position, each));
    if (next.length === 0)
      return forMax ? game.score(position) >= value! : game.score(position) <= value!;
    const works = (after: Position): boolean => secures(forMax, after);
    return game.isMaxTurn(position) === forMax ? next.some(works) : next.every(works);
  }
  if (!secures(true, game.start)) return [`MAX cannot be sure of ${value}`];
  if (!secures(false, game.start)) return [`MAX can do better than ${value}`];
  if (game.moves(game.start).length === 0) return [];
  const isGood =
    move !== undefined && secures(game.isMaxTurn(game.start), game.play(game.start, move));
  return isGood ? [] : [`the move does not secure ${value}`];
}
