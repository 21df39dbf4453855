// Also right: negamax, a growth rate found by iterating, and only the best move brought to the front.
type Tree = number | Tree[];

export const usualProof = (): object => ({ order: "d, b, f, a, e, c", invalidStep: "e" });
export const trueClaims = (): string => "ZWV";

export function recurrence(b: number, d: number): bigint {
  const c = [1n, BigInt(b)];
  while (c.length <= d) c.push(c.at(-1)! + (c[1] - 1n) * c.at(-2)!);
  return c[d];
}

export function growthRate(b: number): number {
  let ratio = b;
  for (let i = 0; i < 5000; i++) ratio = 1 + (b - 1) / ratio;
  return ratio;
}

function* negamax(
  node: Tree,
  sign: number,
  alpha: number,
  beta: number,
): Generator<number[], number> {
  if (!Array.isArray(node)) {
    yield [];
    return sign * node;
  }
  for (let i = 0; i < node.length && alpha < beta; i++) {
    const below = negamax(node[i], -sign, -beta, -alpha);
    let step = below.next();
    for (; !step.done; step = below.next()) yield [i, ...step.value];
    alpha = Math.max(alpha, -step.value);
  }
  return alpha;
}

export const leavesRead = (tree: Tree): number[][] => [...negamax(tree, 1, -Infinity, Infinity)];

const firstLeaf = (node: Tree): number => (Array.isArray(node) ? firstLeaf(node[0]) : node);

export function bestOrder(node: Tree, sign = 1): Tree {
  if (!Array.isArray(node)) return node;
  const children = node.map((child) => bestOrder(child, -sign));
  const values = children.map((child) => sign * firstLeaf(child));
  const best = values.lastIndexOf(Math.max(...values));
  return [children[best], ...children.toSpliced(best, 1)];
}
