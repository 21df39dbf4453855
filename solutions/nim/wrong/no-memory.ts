// Right, but it solves a position again each time that it meets it.
interface Game {
  /** The number of sticks in each pile. */
  piles: number[];
  /** The numbers of sticks that one move may take from one pile. */
  takes: number[];
  /** Normally a player who cannot move loses. In misère play, that player wins. */
  misere: boolean;
}

interface Analysis {
  /** Does the player to move win, with best play? */
  wins: boolean;
  /** How many more moves are made, if the winner hurries and the loser delays. */
  plies: number;
  /** A best move, where `pile` is an index into `piles`; null if there is no move. */
  move: { pile: number; take: number } | null;
}

export function analyse({ piles, takes, misere }: Game): Analysis {
  function solve(position: number[]): Analysis {
    let best: Analysis = { wins: misere, plies: 0, move: null };
    position.forEach((size, pile) => {
      for (const take of takes.filter((count) => count <= size)) {
        const reply = solve(position.with(pile, size - take));
        const mine = { wins: !reply.wins, plies: reply.plies + 1, move: { pile, take } };
        if (best.move === null || merit(mine) > merit(best)) best = mine;
      }
    });
    return best;
  }

  return solve(piles);
}

/** Any win beats any loss; a win is better soon, and a loss late. */
function merit({ wins, plies }: Analysis): number {
  return (wins ? 1 : -1) / plies;
}
