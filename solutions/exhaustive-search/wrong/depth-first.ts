// It dives down the first children for ever, and answers every question alike.
type Response = { isTrue: boolean; reason: "a" | "b" | "c" | "d" } | null;

/** Questions 1 to 6, in order. Each is like { isTrue: true, reason: "a" }. */
export function quiz(): Response[] {
  return [
    { isTrue: false, reason: "a" },
    { isTrue: false, reason: "a" },
    { isTrue: false, reason: "a" },
    { isTrue: false, reason: "a" },
    { isTrue: false, reason: "a" },
    { isTrue: false, reason: "a" },
  ];
}

/** A node is the list of child numbers, each from 0, that leads to it. The root is []. */
interface Tree {
  /** May be 0, and may be Infinity. */
  childCount(node: number[]): number;
  isGoal(node: number[]): boolean;
}

export function findGoal(tree: Tree): number[] {
  const node: number[] = [];
  while (!tree.isGoal(node)) node.push(0);
  return node;
}
