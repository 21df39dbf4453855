// A value is right when each side has a strategy that secures it. This shares no search with minimax.
import { haveSameContents } from "../search/by-contents.js";
import { checkedPlay, requireStart, type Game } from "./game.js";

/** What is wrong with the claim that the start is worth `value`, and that `move` achieves it. */
export function checkGame<Position, Move>(
  game: Game<Position, Move>,
  { value, move }: { value: number | undefined; move: Move | undefined },
): string[] {
  requireStart(game);
  if (typeof value !== "number") return ["there is no value"];

  function secures(forMax: boolean, position: Position, ply: number): boolean {
    const moves = game.moves(position);
    if (moves.length === 0) {
      return forMax ? game.score(position) >= value! : game.score(position) <= value!;
    }
    // On our turn one good move is enough. On the other side's, one bad move is too many.
    const isOurTurn = game.isMaxTurn(position) === forMax;
    for (const each of moves) {
      const isGood = secures(forMax, checkedPlay(game, position, each, ply), ply + 1);
      if (isGood === isOurTurn) return isGood;
    }
    return !isOurTurn;
  }

  if (!secures(true, game.start, 0)) return [`MAX cannot be sure of ${value}`];
  if (!secures(false, game.start, 0)) return [`MAX can do better than ${value}`];
  const moves = game.moves(game.start);
  if (move === undefined) return moves.length === 0 ? [] : ["there is no move"];
  const legal = moves.find((each) => haveSameContents(each, move));
  if (legal === undefined) return ["the move is not legal"];
  const isGood = secures(game.isMaxTurn(game.start), game.play(game.start, legal), 1);
  return isGood ? [] : [`the move does not secure ${value}`];
}
