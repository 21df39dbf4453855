// Fits a stepper to a phone: the tree over the view, and both on one screen with the slider.
import type { GrowingTree } from "../../charts/tree/growing-tree.js";
import { treePanel } from "../../charts/tree/panel.js";
import { setLegend, type Size, type Spec } from "./spec.js";

/** What vega leaves free around a panel, on both sides together. */
const PADDING = 10;
const LEGEND_ROW = 17;
const LEGEND_COLUMNS = 5;
/** The view shrinks to this share of its size before the tree gives up its labels. */
const LEAST_VIEW_SCALE = 0.6;
/** However tall the view is, the tree gets this share of the height. */
const LEAST_TREE_SHARE = 0.4;

/** The stepper's panels, each as a chart of its own. */
export function panelsOf({ vconcat, params, config }: Spec): Spec[] {
  return vconcat!
    .flatMap((panel) => panel.hconcat ?? [panel])
    .map((panel) => ({ ...panel, params, config }));
}

export function narrowStepper(spec: Spec, { width, height }: Size): Spec[] {
  const [wideTree, view] = panelsOf(spec);
  const tree: GrowingTree = JSON.parse(spec.usermeta!.tree!);
  const entries = Object.keys(tree.legend).length;
  const columns = entries > LEGEND_COLUMNS ? Math.ceil(entries / 2) : entries;
  const left = height - 2 * PADDING - LEGEND_ROW * Math.ceil(entries / columns);
  const viewHeight = view
    ? (view.height! + PADDING) * Math.min(1, width / (view.width! + PADDING))
    : 0;
  const least = LEAST_TREE_SHARE * left;
  const tallest = Math.max(left - LEAST_VIEW_SCALE * viewHeight, least);
  const wanted = Math.min(Math.max(left - viewHeight, least), wideTree.height!);
  const panel = treePanel(tree, width - PADDING, wanted, tallest) as Spec;
  const narrowTree = { ...wideTree, ...panel };
  setLegend(narrowTree, {
    columns,
    labelFontSize: 11,
    symbolSize: 80,
    columnPadding: 7,
    labelOffset: 2,
  });
  if (!view) return [narrowTree];
  return [narrowTree, { ...view, usermeta: { maxHeight: Math.floor(left - panel.height!) } }];
}
