// It wants an empty seat after the last guest too.
export function countSeatings(seats: number, guests: number): number {
  if (guests === 0) return 1;
  if (seats < 2 * guests) return 0;
  return countSeatings(seats - 2, guests - 1) + countSeatings(seats - 1, guests);
}
