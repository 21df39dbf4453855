// The reference answer. The expected result of every case comes from here.

export function countSeatings(seats: number, guests: number): number {
  if (guests === 0) return 1;
  // The prune: each guest but the last needs an empty seat too.
  if (seats < 2 * guests - 1) return 0;
  return countSeatings(seats - 2, guests - 1) + countSeatings(seats - 1, guests);
}
