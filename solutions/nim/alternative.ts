// Also right: no recursion. Positions are numbered like an odometer, and a move always leads to a
// lower number, so one pass upwards fills the table. Of equal moves it keeps the last.
const FAR = 10_000;

export function analyse(game: { piles: number[]; takes: number[]; misere: boolean }): object {
  const { piles, takes, misere } = game;
  const place = [1];
  for (const size of piles) place.push(place.at(-1)! * (size + 1));
  // FAR − plies for a win, and its negative for a loss.
  const score = new Int32Array(place.at(-1)!);
  let move: object | null = null;
  for (let at = 0; at < score.length; at++) {
    move = null;
    score[at] = misere ? FAR : -FAR;
    for (const [pile, size] of piles.entries()) {
      for (const take of takes) {
        if (take > Math.floor(at / place[pile]) % (size + 1)) continue;
        const reply = score[at - take * place[pile]];
        const mine = Math.sign(reply) - reply;
        if (!move || mine >= score[at]) [score[at], move] = [mine, { pile, take }];
      }
    }
  }
  return { wins: score.at(-1)! > 0, plies: FAR - Math.abs(score.at(-1)!), move };
}
