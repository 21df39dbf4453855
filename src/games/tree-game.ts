// A game tree written out in full. A number is a finished game, and a list is a choice between its
// items. The players take turns, and a move is a place in the list, from 1.
//
//   minimax(treeGame([[3, 12], [2, 14]])).value   // 3
import { MAX_PLIES, type Game } from "./game.js";

export type Tree = number | readonly Tree[];

export interface TreePosition {
  tree: Tree;
  isMax: boolean;
}

/** Four million leaves take about 100 MB. */
const MAX_LEAVES = 2 ** 22;

/** `root` is the player who moves first. */
export function treeGame(whole: Tree, root: "max" | "min" = "max"): Game<TreePosition, number> {
  if (root !== "max" && root !== "min") {
    throw new RangeError(`The player at the root is "max" or "min", not ${root}`);
  }
  return {
    start: { tree: whole, isMax: root === "max" },
    moves({ tree }) {
      if (typeof tree === "number") return [];
      if (Array.isArray(tree) && tree.length > 0) return tree.map((_, i) => i + 1);
      throw new TypeError(
        `A tree is a number, or a list of one or more trees, not ${JSON.stringify(tree)}`,
      );
    },
    play: ({ tree, isMax }, move) => ({ tree: (tree as Tree[])[move - 1], isMax: !isMax }),
    isMaxTurn: ({ isMax }) => isMax,
    score: ({ tree }) => tree as number,
  };
}

/**
 * A tree with `branching` moves at every position, `depth` plies deep, whose leaves are 1, 2, 3, …
 * in some order. With "best", and MAX at the root, each player's best move always comes first,
 * and with "worst", last. Give a `Random` for leaves in random order.
 */
export function uniformTree(
  branching: number,
  depth: number,
  order: "best" | "worst" | { shuffled(items: number[]): number[] },
): Tree {
  const length = branching ** depth;
  if (![branching - 1, depth].every((n) => Number.isInteger(n) && n >= 0) || length > MAX_LEAVES) {
    throw new RangeError(`A uniform tree needs whole numbers, and at most ${MAX_LEAVES} leaves`);
  }
  if (depth > MAX_PLIES) throw new RangeError(`A tree may be at most ${MAX_PLIES} plies deep`);
  if (typeof order !== "object" && order !== "best" && order !== "worst") {
    throw new RangeError(`The order is "best", "worst" or a Random, not ${order}`);
  }
  const ascending = Array.from({ length }, (_, i) => i + 1);
  const leaves = typeof order === "string" ? ascending : order.shuffled(ascending);

  /** Shares `size` leaves from `first` on among the moves, so that each has a block of its own. */
  function grow(first: number, size: number, ply: number): Tree {
    if (ply === depth) return leaves[first];
    const block = size / branching;
    const highFirst = (order === "best") === (ply % 2 === 0);
    const children: Tree[] = [];
    for (let i = 0; i < branching; i++) {
      children.push(grow(first + block * (highFirst ? branching - 1 - i : i), block, ply + 1));
    }
    return children;
  }
  return grow(0, length, 0);
}
