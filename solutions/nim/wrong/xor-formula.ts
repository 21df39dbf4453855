// The closed formula for the classic game, in which any number may be taken.
export function analyse({ piles }: { piles: number[] }): object {
  const xor = piles.reduce((a, b) => a ^ b, 0);
  const pile = piles.findIndex((size) => (xor === 0 ? size > 0 : (size ^ xor) < size));
  const move = pile < 0 ? null : { pile, take: piles[pile] - (xor === 0 ? 0 : piles[pile] ^ xor) };
  return { wins: xor !== 0, plies: 1, move };
}
