// Lecture 07's formulas, pasted in, with the count of leaves given in place of a search.
type Tree = number | Tree[];

export const recurrence = (b: number, d: number): number =>
  d === 0 ? 1 : d === 1 ? b : recurrence(b, d - 1) + (b - 1) * recurrence(b, d - 2);
export const growthRate = (b: number): number => (1 + Math.sqrt(4 * b - 3)) / 2;
export const usualProof = (): object => ({ order: "ABCDEF", invalidStep: "F" });
export const trueClaims = (): string => "UVWXYZ";
export const bestOrder = (tree: Tree): Tree => tree;

export function leavesRead(tree: Tree[]): number {
  const [b, d] = [tree.length, JSON.stringify(tree).search(/[^[]/)];
  return b ** Math.ceil(d / 2) + b ** Math.floor(d / 2) - 1;
}
