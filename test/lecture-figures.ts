/** Text that each lecture's cells must produce: the known figures, and each trap failing. */
export const FIGURES: Record<string, string[]> = {
  "00-start-here": ["[ 1, 5, 8, 6, 3, 7, 2, 4 ]", "rows 4 and 5 share a column"],
  "02-queens": [
    "[ [ 2, 4, 1, 3 ], [ 3, 1, 4, 2 ] ]",
    "40320 permutations, 92 solutions",
    "17 nodes kept, 44 pruned, 2 solutions",
    "92 solutions, 2,057 nodes, 15,720 placements tried",
    "0 placed, 1; 1 placed, 8; 2 placed, 42; 3 placed, 140; 4 placed, 344; 5 placed, 568; 6 placed, 550; 7 placed, 312; 8 placed, 92",
    "The 12 solutions",
    "n = 12: 209 × 2ⁿ",
  ],
};
