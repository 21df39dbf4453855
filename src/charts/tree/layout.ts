// Where the nodes of a stepper's tree stand. The finished tree is laid out, so that nodes keep their
// places while it grows. Under each level is a band for its labels, and edges start below the band,
// so no edge crosses a label.
import { stratify, tree } from "d3-hierarchy";

interface Room {
  width: number;
  /** What the tree should keep within. A deep tree may exceed it to keep its labels. */
  height: number;
  /** The height that it never exceeds. */
  tallest: number;
  /** Left free at the left. */
  inset: number;
}

interface Columns {
  /** By node. */
  xs: number[];
  depths: number[];
  /** The least distance between neighbours on a level. */
  spacing: number;
}

interface Levels {
  /** From one level to the next. */
  gap: number;
  diameter: number;
  /** From a node's centre to the top of its label; undefined if the levels leave no room for one. */
  drop: number | undefined;
  /** The rows of labels under the last level. */
  lastRows: number;
  /** The height of the whole tree. */
  bottom: number;
}

export const MARGIN = 12;
/** The node that has just appeared has this many times the usual area. */
export const NEW_NODE_AREA = 1.8;
const WIDEST_GAP = 64;
const NARROWEST_LABELLED_GAP = 28;
/** Enough for a row of labels in the largest font. */
const ROW_HEIGHT = 14;

/** `labelWidth` is that of the widest label: a small tree spreads out to make room for it. */
export function columnsOf(parents: readonly number[], room: Room, labelWidth: number): Columns {
  const root = stratify<number>()
    .id((_, index) => String(index))
    .parentId((parent) => (parent < 0 ? null : String(parent)))([...parents]);
  const nodes = tree<number>()
    .separation((a, b) => (a.parent === b.parent ? 1 : 1.3))
    .nodeSize([1, 1])(root)
    .descendants();
  const left = nodes.reduce((least, node) => Math.min(least, node.x), 0);
  const span = nodes.reduce((most, node) => Math.max(most, node.x), 0) - left;
  const margin = Math.min(Math.max(MARGIN, labelWidth / 2), room.width / 10);
  const free = room.width - room.inset - 2 * margin;
  const spacing = Math.min(Math.max(70, labelWidth + 12), free / Math.max(span, 1));
  const start = (room.width + room.inset - span * spacing) / 2;
  const [xs, depths]: number[][] = [[], []];
  for (const { id, x, depth } of nodes) {
    xs[Number(id)] = tenths(start + (x - left) * spacing);
    depths[Number(id)] = depth;
  }
  return { xs, depths, spacing };
}

/** `rows` is how many rows of labels the last level would like. */
export function levelsOf(depth: number, spacing: number, room: Room, rows: number): Levels {
  const gapWithin = (height: number, lastRows: number): number =>
    (height - 2 * MARGIN - lastRows * ROW_HEIGHT) / Math.max(depth, 1);
  const lastRows = [rows, 1].find((n) => gapWithin(room.tallest, n) >= NARROWEST_LABELLED_GAP) ?? 0;
  const hasLabels = lastRows > 0;
  const least = hasLabels ? NARROWEST_LABELLED_GAP : 0;
  const gap = Math.min(WIDEST_GAP, Math.max(least, gapWithin(room.height, lastRows)));
  const diameter = Math.max(4, Math.min(15, spacing - 1, hasLabels ? 0.3 * gap : gap - 1));
  const drop = hasLabels ? tenths((diameter * Math.sqrt(NEW_NODE_AREA)) / 2 + 1) : undefined;
  const bottom = Math.ceil(2 * MARGIN + depth * gap + lastRows * ROW_HEIGHT);
  return { gap, diameter, drop, lastRows, bottom };
}

export function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
