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
const LEAST_HEIGHT_FOR_OVERVIEW = 450;
const LEFT_SHARE = 0.55;
const [COLUMN_GAP, ROW_GAP] = [18, 4];

/** The picture is no taller than `height`. */
export function arrange(story: CallStory, width: number, height: number): Layered {
  const hasColumns = width >= LEAST_WIDTH_FOR_COLUMNS;
  const left = { x: 0, width: hasColumns ? Math.round(LEFT_SHARE * width) : width };
  const x = left.width + COLUMN_GAP;
  const right = hasColumns ? { x, width: width - x } : left;
  const [code, variables] = [codePanel(story, left.width), variablesPanel(story, left.width)];
  const outline = outlinePanel(story, right.width);
  const hasOverview = hasColumns || height >= LEAST_HEIGHT_FOR_OVERVIEW;
  const overviews = hasOverview ? [overviewPanel(story, right.width)] : [];
  const boxes = hasColumns
    ? [
        ...stack([code, variables], [1, 1], left, height),
        ...stack([outline, ...overviews], [2, 1], right, height),
      ]
    : stack([code, variables, outline, ...overviews], [6, 8, 7, 3], left, height);
  const canvas = new Sprites(LOOKS);
  const trees = overviews.map((panel) => panel.draw(canvas, boxes[3]));
  const scenes = [
    ...[code, variables, outline].map((panel, i) => panel.draw(canvas, boxes[i])),
    ...trees.map(([markers]) => markers),
  ];
  const steps = story.moments.map((_, step) => scenes.map((own) => own[step]));
  return {
    width,
    height: Math.max(...boxes.map((box) => box.y + box.height)),
    layer: [...trees.map(([, layer]) => layer), canvas.layers(steps)],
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
  let weight = panels.reduce((sum, _, i) => sum + weights[i], 0);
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
