// Also right: iterative deepening, where going to child k costs k + 1.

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
  function search(node: number[], budget: number): number[] | undefined {
    if (tree.isGoal(node)) return node;
    for (let child = 0; child < budget && child < tree.childCount(node); child++) {
      const found = search([...node, child], budget - child - 1);
      if (found) return found;
    }
    return undefined;
  }
  for (let limit = 0; ; limit++) {
    const found = search([], limit);
    if (found) return found;
  }
}
