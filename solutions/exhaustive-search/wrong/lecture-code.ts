// Lecture 01's iterative deepening, pasted in. It never gets past an infinite level.
type Response = { isTrue: boolean; reason: "a" | "b" | "c" | "d" } | null;

/** Questions 1 to 6, in order. Each is like { isTrue: true, reason: "a" }. */
export function quiz(): Response[] {
  return [null, null, null, null, null, null];
}

/** A node is the list of child numbers, each from 0, that leads to it. The root is []. */
interface Tree {
  /** May be 0, and may be Infinity. */
  childCount(node: number[]): number;
  isGoal(node: number[]): boolean;
}

export function findGoal(tree: Tree): number[] {
  function search(node: number[], depth: number): number[] | undefined {
    if (tree.isGoal(node)) return node;
    if (depth === 0) return undefined;
    for (let child = 0; child < tree.childCount(node); child++) {
      const found = search([...node, child], depth - 1);
      if (found) return found;
    }
    return undefined;
  }
  for (let limit = 0; ; limit++) {
    const found = search([], limit);
    if (found) return found;
  }
}
