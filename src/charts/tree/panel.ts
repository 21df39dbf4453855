// The tree half of a stepper: its nodes, edges and labels, laid out for a given size.
import { lastingShapes, type Layered } from "../drawing/flipbook.js";
import type { DrawnNode, GrowingTree, Label } from "./growing-tree.js";
import { palette } from "../palette.js";
import type { Shape } from "../drawing/shapes.js";
import { without, type Lasting, type Span } from "../drawing/spans.js";
import { textWidth } from "../drawing/text.js";
import { placeLabels, rowsNeeded, type PlacedLabel } from "./labels.js";
import { columnsOf, levelsOf, MARGIN, tenths } from "./layout.js";
import { EDGE, edgesAndNodes } from "./marks.js";

const LEVEL_NAME_WIDTH = 30;
const SMALL_FONT = 10;
const LARGE_FONT = 12;

/** The tree keeps within `height` if it can and still have labels, and always within `tallest`. */
export function treePanel(
  tree: GrowingTree,
  width: number,
  height = 430,
  tallest = 620,
): Layered & { height: number } {
  const { parents, labels, levelNames } = tree;
  const room = { width, height, tallest, inset: levelNames ? LEVEL_NAME_WIDTH : 0 };
  const lasting = labels.filter(({ isPassing }) => !isPassing);
  const widest = lasting.reduce((most, { text }) => Math.max(most, textWidth(text, LARGE_FONT)), 0);
  const { xs, depths, spacing } = columnsOf(parents, room, widest);
  const depth = Math.max(...depths);
  const byLevel = Array.from({ length: depth + 1 }, (): Label[] => []);
  for (const label of labels) byLevel[depths[label.node]].push(label);

  // No edge leaves the last level, so its labels may take several rows.
  const rows = rowsNeeded(byLevel[depth], { xs, width, fontSize: SMALL_FONT });
  const { gap, diameter, drop, lastRows, bottom } = levelsOf(depth, spacing, room, rows);
  const fontSize = spacing >= widest + 8 && gap >= 40 ? LARGE_FONT : SMALL_FONT;
  const rowHeight = fontSize + 2;
  const inPlay = drop === undefined ? [] : stepsInPlay(tree);
  const placed = byLevel.map((level, at) =>
    drop === undefined
      ? []
      : placeLabels(level, { xs, width, fontSize }, at === depth ? lastRows : 1, inPlay),
  );

  const yOf = (level: number): number => tenths(MARGIN + level * gap);
  const forkOf = (level: number): number =>
    tenths(yOf(level) + (placed[level].length > 0 ? drop! + rowHeight + 1 : 0));
  const values = tree.nodes.map((node) => {
    const [parent, level] = [parents[node.id], depths[node.id]];
    const [x, y] = [xs[node.id], yOf(level)];
    const fork = parent < 0 ? { x2: x, y2: y } : { x2: xs[parent], y2: forkOf(level - 1) };
    return { ...node, parent, x, y, ...fork };
  });
  const texts = placed.flatMap((level, at) =>
    level.map(({ text, left, right, row, from, to, isPassing }): Lasting<Shape> => {
      const [x, y] = [(left + right) / 2, yOf(at) + drop! + (row + 0.5) * rowHeight].map(tenths);
      const colour = isPassing ? palette.live : undefined;
      return { kind: "text", x, y, text, size: fontSize, colour, from, to };
    }),
  );
  const stems = stemsOf(tree).flatMap(({ node, ...stem }) => {
    const [x, level] = [xs[node], depths[node]];
    const line = { kind: "line", x, y: yOf(level), x2: x, y2: forkOf(level) } as const;
    if (line.y === line.y2) return [];
    const covers = ({ left, right }: PlacedLabel): boolean => left - 2 < x && x < right + 2;
    const bare = without(stem, placed[level].filter(covers));
    return bare.map((span) => ({ ...line, y: tenths(line.y + diameter / 2), ...stem, ...span }));
  });
  const always = { from: 0, to: tree.expanding.length - 1 };
  const names = (gap < rowHeight ? [] : (levelNames ?? [])).map((text, level): Lasting<Shape> => {
    const look = { align: "left", size: 11, colour: palette.dead } as const;
    return { kind: "text", x: 0, y: yOf(level), text, ...look, ...always };
  });
  const [edges, nodes] = edgesAndNodes(tree, diameter);
  return {
    width,
    height: bottom,
    data: { values },
    layer: [edges, nodes, lastingShapes([...stems, ...texts, ...names])],
  };
}

/** By node, the steps at which it is on the path to the caption's subject. */
function stepsInPlay({ parents, subjects }: GrowingTree): Span[][] {
  const spans = parents.map((): Span[] => []);
  subjects.forEach((subject, step) => {
    for (let node = subject; node >= 0; node = parents[node]) {
      const latest = spans[node].at(-1);
      if (latest?.to === step - 1) latest.to = step;
      else spans[node].push({ from: step, to: step });
    }
  });
  return spans;
}

/** While a node has children, a line joins it to the point where their edges fork. */
function stemsOf({
  parents,
  nodes,
}: GrowingTree): Lasting<{ node: number; colour: string; thickness: number; opacity: number }>[] {
  const firstChildren = new Map<DrawnNode, number>();
  const latest = new Map<number, DrawnNode>();
  for (const node of nodes) {
    latest.set(node.id, node);
    const parent = latest.get(parents[node.id]);
    if (parent && !firstChildren.has(parent)) firstChildren.set(parent, node.born);
  }
  return [...firstChildren].flatMap(([{ id, settled, last }, from]) =>
    [
      { colour: palette.live, thickness: EDGE.open, from, to: Math.min(settled - 1, last) },
      { colour: palette.dead, thickness: EDGE.closed, from: settled, to: last },
    ].map((stem) => ({ ...stem, node: id, opacity: EDGE.opacity })),
  );
}
