// Right, but it goes on to the end of the row when the guests can no longer fit.
export function countSeatings(seats: number, guests: number): number {
  if (guests === 0) return 1;
  if (seats <= 0) return 0;
  return countSeatings(seats - 2, guests - 1) + countSeatings(seats - 1, guests);
}
