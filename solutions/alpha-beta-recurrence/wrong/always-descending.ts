// It puts the highest value first for MIN too.
/** A number is a leaf, and a list is a choice. MAX moves at the root. */
type Tree = number | Tree[];

export function usualProof(): { order: string; invalidStep: string } {
  return { order: "DBFAEC", invalidStep: "E" };
}

/** The letters of the true claims, such as "UV". */
export function trueClaims(): string {
  return "VWZ";
}

export function recurrence(b: number, d: number): bigint {
  let [current, next] = [1n, BigInt(b)];
  for (let i = 0; i < d; i++) [current, next] = [next, next + BigInt(b - 1) * current];
  return current;
}

export function growthRate(b: number): number {
  return (1 + Math.sqrt(4 * b - 3)) / 2;
}

export function leavesRead(tree: Tree): number[][] {
  const read: number[][] = [];
  function search(node: Tree, path: number[], alpha: number, beta: number): number {
    if (typeof node === "number") {
      read.push(path);
      return node;
    }
    const isMax = path.length % 2 === 0;
    let best = isMax ? -Infinity : Infinity;
    for (const [i, child] of node.entries()) {
      const value = search(child, [...path, i], alpha, beta);
      best = isMax ? Math.max(best, value) : Math.min(best, value);
      if (isMax) alpha = Math.max(alpha, best);
      else beta = Math.min(beta, best);
      if (alpha >= beta) break;
    }
    return best;
  }
  search(tree, [], -Infinity, Infinity);
  return read;
}

export function bestOrder(tree: Tree): Tree {
  function sort(node: Tree, isMax: boolean): { tree: Tree; value: number } {
    if (typeof node === "number") return { tree: node, value: node };
    const children = node.map((child) => sort(child, !isMax)).toSorted((a, b) => b.value - a.value);
    return { tree: children.map((child) => child.tree), value: children[0].value };
  }
  return sort(tree, true).tree;
}
