// Lecture 06's game of sticks and its minimax, pasted in: one pile, normal play.
export function analyse({ piles, takes }: { piles: number[]; takes: number[] }): object {
  const moves = (left: number): number[] => takes.filter((take) => take <= left);
  function valueOf(left: number, maxToMove: boolean): number {
    const values = moves(left).map((take) => valueOf(left - take, !maxToMove));
    if (values.length === 0) return maxToMove ? -1 : 1;
    return maxToMove ? Math.max(...values) : Math.min(...values);
  }
  const take =
    moves(piles[0]).find((each) => valueOf(piles[0] - each, false) === 1) ?? moves(piles[0])[0];
  return { wins: valueOf(piles[0], true) === 1, plies: 0, move: take ? { pile: 0, take } : null };
}
