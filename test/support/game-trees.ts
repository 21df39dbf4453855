import * as fc from "fast-check";
import type { Tree } from "../../src/games/index.js";

/** Ragged trees with few distinct values, so that ties are common. */
export function gameTrees(depth = 4): fc.Arbitrary<Tree> {
  const leaf = fc.integer({ min: -4, max: 4 });
  if (depth === 0) return leaf;
  const choice = fc.array(gameTrees(depth - 1), { minLength: 1, maxLength: 3 });
  return fc.oneof({ arbitrary: choice, weight: 6 }, { arbitrary: leaf, weight: 1 });
}

export function trueValue(tree: Tree, isMax = true): number {
  if (typeof tree === "number") return tree;
  return (isMax ? Math.max : Math.min)(...tree.map((child) => trueValue(child, !isMax)));
}
