// Fits a stepper's tree to a narrow screen.
import { rowsOf, setLegend, type Row, type Spec } from "./spec.js";

/** The least distance between a tree's neighbours at which their labels stay apart. */
const NODE_ROOM = 20;
const LEVEL_ROOM = 44;
const MARGIN = 14;
/** Room for MAX and MIN, at the left of a game tree. */
const PLAYER_COLUMN = 50;

/** The nodes move closer, as far as they have room. */
export function narrowTree(tree: Spec, width: number): void {
  const rows = rowsOf(tree);
  const nodes = rows.filter((row) => "born" in row).toSorted((a, b) => a.y - b.y || a.x - b.x);
  if (nodes.length === 0) return;
  const notes = rows.filter((row) => !("born" in row));
  const gaps = nodes
    .slice(1)
    .map((node, i) => (node.y === nodes[i].y ? node.x - nodes[i].x : Infinity));
  const [left, right] = [Math.min, Math.max].map((pick) => pick(...nodes.map(({ x }) => x)));
  const start = Math.min(left, notes.length > 0 ? PLAYER_COLUMN : MARGIN);
  const room = width - start - 2 * MARGIN;
  const factor = Math.min(1, Math.max(room / (right - left), NODE_ROOM / Math.min(...gaps)));
  const moved = (x: number): number => start + (x - left) * factor;
  tree.width = moved(right) + MARGIN;
  // Closer levels keep the tree, the view and the slider on one screen.
  const [top, second] = new Set(nodes.map(({ y }) => y));
  const shrinkage = Math.max(1, tree.width / width);
  const flattening = second ? Math.min(1, (LEVEL_ROOM * shrinkage) / (second - top)) : 1;
  const raised = (y: number): number => top + (y - top) * flattening;
  tree.height! += raised(nodes.at(-1)!.y) - nodes.at(-1)!.y;

  // A note keeps its distance from its node, and changes sides if it would run off the edge.
  for (const note of notes) {
    const distance = ({ x, y }: Row): number => Math.hypot(x - note.x, y - note.y);
    const node = nodes.reduce((a, b) => (distance(b) < distance(a) ? b : a));
    if (distance(node) > NODE_ROOM) {
      note.y = raised(note.y);
      continue;
    }
    note.y += raised(node.y) - node.y;
    const offset = note.x - node.x;
    const flips = offset > 0 && moved(node.x) + offset + 6 * String(note.text).length > tree.width;
    note.x = moved(node.x) + (flips ? -offset : offset);
    if (flips) note.align = "right";
    // One at a node's side rises clear of the neighbour that has come closer.
    if (offset !== 0 && factor < 1) note.y -= 6;
  }
  for (const node of nodes)
    Object.assign(node, {
      x: moved(node.x),
      x2: moved(node.x2!),
      y: raised(node.y),
      y2: raised(node.y2!),
    });
  // The legend is drawn larger by as much as the tree will shrink.
  setLegend(tree, { columns: 3, labelFontSize: 11 * shrinkage });
}
