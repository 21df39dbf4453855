// Positions to experiment on.
import { canWinAtOnce, positionOf } from "./position.js";
import { CELLS, CENTRE_FIRST, Grid } from "../../games/connect-four.js";

/**
 * A position after so many random moves, none of which let the opponent win at once. Nobody has won,
 * and nobody can with the next stone. Give it a `Random`.
 */
export function randomConnectFour(
  stones: number,
  random: { pick(items: string[]): string },
): string {
  if (!Number.isInteger(stones) || stones < 0 || stones > CELLS) {
    throw new RangeError(`A position has from 0 to ${CELLS} stones, not ${stones}`);
  }
  let position = "";
  while (position.length < stones) {
    const grid = new Grid(position);
    const safe = CENTRE_FIRST.filter((column) => !grid.isFull(column))
      .map((column) => position + column)
      .filter((next) => !canWinAtOnce(positionOf(next)));
    position = safe.length > 0 ? random.pick(safe) : "";
  }
  return position;
}
