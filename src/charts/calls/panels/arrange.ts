// Puts a call stepper's panels into one picture: two columns, or on a phone one.
import type { Layered } from "../../drawing/flipbook.js";
import { Sprites } from "../../drawing/sprites.js";
import type { CallStory } from "../story/story.js";
import { codePanel } from "./code.js";
import { LOOKS, type Box } from "./looks.js";
import { outlinePanel } from "./outline.js";
import { overviewPanel } from "./overview.js";
import { variablesPanel } from "./variables.js";

const LEAST_WIDTH_FOR_COLUMNS = 600;
const LEFT_SHARE = 0.56;
const [COLUMN_GAP, ROW_GAP] = [18, 4];

/** The picture is no taller than `height`. */
export function arrange(story: CallStory, width: number, height: number): Layered {
  const hasColumns = width >= LEAST_WIDTH_FOR_COLUMNS;
  const left = { x: 0, width: hasColumns ? Math.round(LEFT_SHARE * width) : width };
  const x = left.width + COLUMN_GAP;
  const right = hasColumns ? { x, width: width - x } : left;
  const [code, variables] = [codePanel(story, left.width), variablesPanel(story, left.width)];
  const [outline, overview] = [outlinePanel(story, right.width), overviewPanel(story, right.width)];
  const boxes = hasColumns
    ? [
        ...stack([code, variables], [4, 3], left, height),
        ...stack([outline, overview], [2, 1], right, height),
      ]
    : stack([code, variables, outline, overview], [3, 3, 3, 1], left, height);
  const canvas = new Sprites(LOOKS);
  const [markers, tree] = overview.draw(canvas, boxes[3]);
  const panels = [code, variables, outline].map((panel, i) => panel.draw(canvas, boxes[i]));
  const steps = markers.map((marker, step) => [...panels.map((scenes) => scenes[step]), marker]);
  return {
    width,
    height: Math.max(...boxes.map((box) => box.y + box.height)),
    layer: [tree, canvas.layers(steps)],
  };
}

/** Shares the height by the weights. What one panel does not need goes to the others. */
function stack(
  panels: { fullHeight: number }[],
  weights: number[],
  column: Pick<Box, "x" | "width">,
  height: number,
): Box[] {
  const need = (i: number): number => panels[i].fullHeight / weights[i];
  const heights: number[] = [];
  let spare = height - ROW_GAP * (panels.length - 1);
  let weight = weights.reduce((sum, own) => sum + own);
  for (const i of [...panels.keys()].toSorted((a, b) => need(a) - need(b))) {
    heights[i] = Math.min(panels[i].fullHeight, Math.floor((spare * weights[i]) / weight));
    spare -= heights[i];
    weight -= weights[i];
  }
  let y = -ROW_GAP;
  return heights.map((own) => {
    y += ROW_GAP + own;
    return { ...column, y: y - own, height: own };
  });
}
