// The stepper for minimax and alpha-beta. A node shows its window while it is open, and its value
// once it is done.
//
//   show(gameStepper(alphaBeta(treeGame([[3, 12], [2, 14]]), { trace: true })));
import type { GameResult, GameTrace } from "../games/index.js";
import type { Chart } from "./chart.js";
import { flipbook } from "./flipbook.js";
import { cutReason, gameCaption, windowText } from "./game-captions.js";
import { palette } from "./palette.js";
import type { GameView, Shape } from "./shapes.js";
import { drawable, subtitleFor, treeWidthBeside, withSlider } from "./slider.js";
import { growingTree, layOutTree, type DrawnNode, type TreeLayout } from "./tree.js";
import { counted, inBrief, numeral } from "./words.js";

export interface GameStepperOptions<Position> {
  title?: string;
  /** How to draw a position. Without one, the tree has the whole width. */
  view?: GameView<Position>;
}

/** The text beside a node. */
interface Note {
  text: string;
  kind: "open" | "leaf" | "done";
}

interface Frame {
  current: number;
  notes: Map<number, Note>;
  caption: string;
}

const PLAYER_COLUMN = 36;
const LEGEND = {
  expanding: "current",
  live: "open",
  dead: "valued",
  pruned: "cut",
  solution: "best move",
};

/** Draws a game search that was run with the `trace` option. */
export function gameStepper<Position, Move>(
  result: GameResult<Position, Move>,
  { title = "The game tree, step by step", view }: GameStepperOptions<Position> = {},
): Chart {
  const trace = drawable(result.trace);
  const { nodes, frames } = replay(trace, result);
  const parents = trace.nodes.map(({ parent }) => parent);
  const layout = layOutTree(parents, treeWidthBeside(view?.width), PLAYER_COLUMN);
  const room = elbowRoom(layout);
  const players = playerNames(trace, layout);
  const notes = frames.map((frame) => [...players, ...noteShapes(frame, layout, room)]);
  const current = frames.map((frame) => frame.current);
  const tree = growingTree(nodes, current, layout, LEGEND);
  const { width, height } = layout;
  const layer = [tree, flipbook(notes, width, height)].map(
    ({ width: _w, height: _h, ...rest }) => rest,
  );
  const panels = [{ width, height, layer }];
  const boards = view && current.map((node) => view.draw(trace.nodes[Math.max(node, 0)].position));
  const { stats } = result;
  const totals = [counted(stats.nodes, "node"), counted(stats.leaves, "leaf", "leaves")];
  if (trace.prunes) totals.push(counted(stats.cuts, "cut"));
  if (result.value !== undefined) totals.push(`value ${numeral(result.value)}`);
  return withSlider({
    title,
    subtitle: subtitleFor(trace, totals.join(", "), stats.status),
    story: storyOf(trace, layout, frames),
    panels: view && boards ? [...panels, flipbook(boards, view.width, view.height)] : panels,
    captions: frames.map(({ caption }) => caption),
    stillStep: frames.length - 1,
  });
}

function replay<Position, Move>(
  trace: GameTrace<Position, Move>,
  result: GameResult<Position, Move>,
): { nodes: DrawnNode[]; frames: Frame[] } {
  const never = trace.steps.length + 1;
  const nodes = trace.nodes.map(({ parent, move }): DrawnNode => {
    const about = parent < 0 ? "the root" : `move ${inBrief(move)}`;
    return { parent, label: "", about, born: never, settled: never, fate: "dead" };
  });
  const notes = new Map<number, Note>();
  const hasCutBelow = new Set<number>();
  const entered = new Map<number, { alpha: number; beta: number }>();
  let leaves = 0;

  function close(node: number, value: number, step: number): string {
    const window = entered.get(node);
    let text = numeral(value);
    // Where moves were skipped, a value outside the node's window is only a bound.
    if (window && hasCutBelow.has(node)) {
      if (value <= window.alpha) text = `≤${text}`;
      else if (value >= window.beta) text = `≥${text}`;
      hasCutBelow.add(nodes[node].parent);
    }
    nodes[node].settled = Math.min(nodes[node].settled, step);
    nodes[node].about += `: worth ${text}`;
    notes.set(node, { text, kind: window ? "done" : "leaf" });
    return text;
  }

  const frames = trace.steps.map((step, at): Frame => {
    const { node } = step;
    let heard = "";
    nodes[node].born = Math.min(nodes[node].born, at);
    if (step.event === "leaf") {
      leaves++;
      notes.set(node, { text: numeral(step.value), kind: "leaf" });
    } else if (step.event === "cut") {
      hasCutBelow.add(node);
      const skipped = { born: at, settled: at, fate: "pruned", about: cutReason(trace, step) };
      for (const child of step.skipped) Object.assign(nodes[child], skipped);
    } else {
      if (step.event === "enter") entered.set(node, step);
      else heard = close(step.child, step.value, at);
      const soFar = step.event === "hear" ? `${numeral(step.best)} so far` : "";
      notes.set(node, { text: trace.prunes ? windowText(step) : soFar, kind: "open" });
    }
    const caption = `${gameCaption(trace, step, heard)}\nSo far: ${counted(leaves, "leaf", "leaves")} read.`;
    return { current: node, notes: new Map(notes), caption };
  });

  if (result.value !== undefined && !trace.truncated) {
    close(0, result.value, frames.length);
    const best = trace.nodes.findIndex(({ parent, move }) => parent === 0 && move === result.move);
    if (best > 0) nodes[best].finale = true;
    const play = best < 0 ? "" : `, and move ${inBrief(result.move)} achieves that`;
    frames.push({
      current: -1,
      notes,
      caption: `The game is worth ${numeral(result.value)}${play}.`,
    });
  }
  if (frames.length === 0) frames.push({ current: -1, notes, caption: "Nothing was searched." });
  return { nodes, frames };
}

function storyOf(
  trace: GameTrace<unknown, unknown>,
  { points }: TreeLayout,
  frames: Frame[],
): string {
  const plies = new Set(points.map(({ y }) => y)).size - 1;
  const news = (step: number): string => frames[step].caption.split("\n")[0];
  const cut = trace.steps.findIndex(({ event }) => event === "cut");
  return [
    `Values pass up a game tree of ${counted(plies, "ply", "plies")}.`,
    ...(cut < 0 ? [] : [`The first cut is at step ${cut}. ${news(cut)}`]),
    news(frames.length - 1),
  ].join(" ");
}

/** How far each node is from its nearest neighbour on the same level. */
function elbowRoom({ points }: TreeLayout): number[] {
  const inRows = [...points.keys()].toSorted(
    (a, b) => points[a].y - points[b].y || points[a].x - points[b].x,
  );
  const room: number[] = [];
  inRows.forEach((node, i) => {
    const { x, y } = points[node];
    const beside = [inRows[i - 1], inRows[i + 1]].filter((other) => points[other]?.y === y);
    room[node] = Math.min(...beside.map((other) => Math.abs(points[other].x - x)));
  });
  return room;
}

function noteShapes(
  { notes, current }: Frame,
  { points, width }: TreeLayout,
  room: number[],
): Shape[] {
  return [...notes].flatMap(([node, { text, kind }]): Shape[] => {
    const { x, y } = points[node];
    const length = 6.5 * text.length;
    const isBeside = kind === "open" || (kind === "done" && room[node] > length + 24);
    if (text === "" || (!isBeside && room[node] < length + 2 && node !== current)) return [];
    if (!isBeside) return [{ kind: "text", x, y: y + 17, text, size: 11 }];
    const onLeft = x > width - 70;
    const colour = kind === "open" ? palette.live : undefined;
    const align = onLeft ? "right" : "left";
    return [{ kind: "text", x: x + (onLeft ? -12 : 12), y: y - 7, text, align, colour }];
  });
}

/** Names the player on each level where only one has the move. */
function playerNames(trace: GameTrace<unknown, unknown>, { points }: TreeLayout): Shape[] {
  const levels = new Map<number, Set<boolean>>();
  for (const { parent } of trace.nodes.slice(1)) {
    const { y } = points[parent];
    levels.set(y, (levels.get(y) ?? new Set<boolean>()).add(trace.nodes[parent].isMax));
  }
  return [...levels]
    .filter(([, turns]) => turns.size === 1)
    .map(([y, turns]) => {
      const text = turns.has(true) ? "MAX" : "MIN";
      return { kind: "text", x: 0, y, text, align: "left", size: 11, colour: palette.dead };
    });
}
