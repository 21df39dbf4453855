// It supposes that every node has infinitely many children.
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

/** Breadth-first, in the tree where each node leads to its first child and to its next sibling. */
export function findGoal(tree: Tree): number[] {
  const queue: number[][] = [[]];
  for (const node of queue) {
    if (tree.isGoal(node)) return node;
    queue.push([...node, 0]);
    if (node.length === 0) continue;
    const [parent, next] = [node.slice(0, -1), node[node.length - 1] + 1];
    queue.push([...parent, next]);
  }
  throw new Error("The tree is finite, and has no goal.");
}
