// The trees that your search is given. A tree holds only a fingerprint of its goal, so there is no
// quicker way to the goal than to look for it.

export interface TreeData {
  /** With "mixed", the nodes of every third level have infinitely many children, and the others two. */
  kind: "finite" | "infinite" | "mixed";
  salt: number;
  goal: number;
}

interface Tree {
  fingerprint(node: number[]): number;
  childCount(node: number[]): number;
  isGoal(node: number[]): boolean;
}

/** The text of this function goes into the sandbox, so it may use nothing outside itself. */
export function makeTree({ kind, salt, goal }: TreeData): Tree {
  function fingerprint(node: number[]): number {
    let [a, b] = [salt, ~salt];
    for (const child of [...node, node.length]) {
      a = Math.imul(a ^ (child + 1) ^ (b >>> 13), 0x85ebca6b);
      b = Math.imul(b ^ (a >>> 15), 0xc2b2ae35) + a;
    }
    return (a >>> 0) * 2 ** 21 + (b >>> 11);
  }
  function childCount(node: number[]): number {
    if (kind === "finite") return 1 + (fingerprint(node) % 3);
    return kind === "infinite" || node.length % 3 === 0 ? Infinity : 2;
  }
  return {
    fingerprint,
    childCount,
    isGoal(node: number[]): boolean {
      const parent = node.slice(0, -1);
      if (node.length > 0 && !(node.at(-1)! < childCount(parent))) {
        throw new RangeError(`[${parent}] has no child ${node.at(-1)}`);
      }
      return fingerprint(node) === goal;
    },
  };
}
