export * from "./constraints/index.js";
export * from "./crossword.js";
export * from "./cryptarithm.js";
export {
  checkCover,
  exactCover,
  liveOptions,
  type CoverItem,
  type ExactCover,
} from "./exact-cover/cover.js";
export * from "./exact-cover/tiling.js";
export { countCovers, findCovers, type CoverOptions } from "./fast/cover-solve.js";
export { countQueens, MAX_QUEENS_COUNTED } from "./fast/queens-count.js";
export * from "./fast/sudoku-solve.js";
export * from "./knapsack.js";
export { Multiset } from "./multiset.js";
export * from "./queens.js";
export * from "./reading/covers.js";
export { InputError } from "./reading/lines.js";
export * from "./reading/numbers.js";
export * from "./reading/positions.js";
export * from "./reading/sudokus.js";
export * from "./subset-sum.js";
export * from "./sudoku.js";
export * from "./turnpike.js";
export { sumOf } from "./whole-numbers.js";
