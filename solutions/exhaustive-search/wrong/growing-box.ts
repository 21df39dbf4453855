// Fair, but too slow: round k visits every node with depth and child numbers up to k.
type Response = { isTrue: boolean; reason: "a" | "b" | "c" | "d" } | null;

/** Questions 1 to 6, in order. Each is like { isTrue: true, reason: "a" }. */
export function quiz(): Response[] {
  return [
    { isTrue: false, reason: "c" },
    { isTrue: false, reason: "a" },
    { isTrue: false, reason: "d" },
    { isTrue: true, reason: "b" },
    { isTrue: true, reason: "d" },
    { isTrue: false, reason: "b" },
  ];
}

/** A node is the list of child numbers, each from 0, that leads to it. The root is []. */
interface Tree {
  /** May be 0, and may be Infinity. */
  childCount(node: number[]): number;
  isGoal(node: number[]): boolean;
}

export function findGoal(tree: Tree): number[] {
  function search(node: number[], limit: number): number[] | undefined {
    if (tree.isGoal(node)) return node;
    for (
      let child = 0;
      node.length < limit && child < limit && child < tree.childCount(node);
      child++
    ) {
      const found = search([...node, child], limit);
      if (found) return found;
    }
    return undefined;
  }
  for (let limit = 0; ; limit++) {
    const found = search([], limit);
    if (found) return found;
  }
}
