// The stepper for minimax and alpha-beta. A node shows its window while it is open, and its value
// once it is done.
//
//   show(gameStepper(alphaBeta(treeGame([[3, 12], [2, 14]]), { trace: true })));
import type { GameResult, GameTrace } from "../../games/index.js";
import type { Chart } from "../drawing/chart.js";
import { flipbook } from "../drawing/flipbook.js";
import { GameStory } from "./game-story.js";
import type { GameView } from "../drawing/shapes.js";
import { required, requireDrawable, withSlider } from "./slider.js";
import { jumpsTo } from "../stepping/controls.js";
import { counted, numeral } from "../words.js";

export interface GameStepperOptions<Position> {
  title?: string;
  /** How to draw a position. Without one, the tree has the whole width. */
  view?: GameView<Position>;
}

/** Draws a game search that was run with the `trace` option. */
export function gameStepper<Position, Move>(
  result: GameResult<Position, Move>,
  { title = "The game tree, step by step", view }: GameStepperOptions<Position> = {},
): Chart {
  const { stats } = result;
  const trace = required(result.trace);
  const extent = { size: trace.nodes.length, fullSize: trace.fullSize, status: stats.status };
  requireDrawable(extent);
  const { nodes, labels, frames } = new GameStory(trace, result);
  const levelNames = playersByLevel(trace);
  const totals = [counted(stats.nodes, "node"), counted(stats.leaves, "leaf", "leaves")];
  if (trace.prunes) totals.push(counted(stats.cuts, "cut"));
  if (result.value !== undefined) totals.push(`value ${numeral(result.value)}`);
  const news = (step: number): string => frames[step].caption.split("\n")[0];
  const cut = trace.steps.findIndex(({ event }) => event === "cut");
  const boards =
    view && frames.map(({ current }) => view.draw(trace.nodes[Math.max(current, 0)].position));
  return withSlider({
    title,
    totals: totals.join(", "),
    extent,
    story: [
      `Values pass up a game tree of ${counted(levelNames.length, "ply", "plies")}.`,
      ...(cut < 0 ? [] : [`The first cut is at step ${cut}. ${news(cut)}`]),
      news(frames.length - 1),
    ].join(" "),
    tree: {
      parents: trace.nodes.map(({ parent }) => parent),
      nodes,
      labels,
      expanding: frames.map(({ current }) => current),
      subjects: frames.map(({ subject }) => subject),
      legend: {
        expanding: "current",
        live: "open",
        dead: "valued",
        ...(trace.prunes && { pruned: "cut" }),
        solution: "best move",
      },
      levelNames,
    },
    view: view && boards && flipbook(boards, view.width, view.height),
    captions: frames.map(({ caption }) => caption),
    jumps: jumpsTo(
      ["leaf", "return", "cut"],
      trace.steps.map(({ event }) => [event === "hear" ? "return" : event]),
    ),
    stillStep: frames.length - 1,
  });
}

/** For each level that has moves, the player who makes them; "" if both do. */
function playersByLevel({ nodes }: GameTrace<unknown, unknown>): string[] {
  const depths = [0];
  const players: string[] = [];
  for (const { parent } of nodes.slice(1)) {
    const level = depths[parent];
    const player = nodes[parent].isMax ? "MAX" : "MIN";
    depths.push(level + 1);
    players[level] = (players[level] ?? player) === player ? player : "";
  }
  return players;
}
