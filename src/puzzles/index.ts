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
export * from "./knapsack.js";
export { Multiset } from "./multiset.js";
export * from "./queens.js";
export * from "./subset-sum.js";
export * from "./sudoku.js";
export * from "./turnpike.js";
export { sumOf } from "./whole-numbers.js";
