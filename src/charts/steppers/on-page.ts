// A finished stepper, for a page that has its own slider and sets the captions itself.
import { withLegend } from "../drawing/theme.js";
import type { GrowingTree } from "../tree/growing-tree.js";
import { treePanel } from "../tree/panel.js";
import type { Panel, Stepper } from "../stepping/frame.js";

/** What vega leaves free around a panel, on both sides together. */
export const PADDING = 10;
const LEGEND_ROW = 17;
const LEGEND_COLUMNS = 5;
const SMALL_LEGEND = { labelFontSize: 11, symbolSize: 80, columnPadding: 7, labelOffset: 2 };
/** The view shrinks to this share of its size before the tree gives up its labels. */
const LEAST_VIEW_SCALE = 0.6;
/** However tall the view is, the tree gets this share of the height. */
const LEAST_TREE_SHARE = 0.4;

const params = [{ name: "step", value: 0 }];

export function captionsOf({ vconcat }: Stepper): string[] {
  return vconcat.at(-1)!.data.values.map(({ caption }) => String(caption));
}

/** The stepper without its slider and captions. It still follows the parameter `step`. */
export function withoutSlider(stepper: Stepper): Stepper {
  return { ...stepper, params, vconcat: stepper.vconcat.slice(0, -1) };
}

/** The tree and any view, each as a chart of its own. */
export function panelsOf(stepper: Stepper): Panel[] {
  return withoutSlider(stepper)
    .vconcat.flatMap((panel) => panel.hconcat ?? [panel])
    .map((panel) => ({ ...panel, params, config: stepper.config }));
}

/** The tree, laid out again, over the view, which shrinks until both fit the height. */
export function narrowPanels(
  stepper: Stepper,
  width: number,
  height: number,
): { chart: object; maxHeight?: number }[] {
  const [wideTree, view] = panelsOf(stepper);
  const tree: GrowingTree = JSON.parse(stepper.usermeta.tree!);
  const entries = Object.keys(tree.legend).length;
  const columns = entries > LEGEND_COLUMNS ? Math.ceil(entries / 2) : entries;
  const left = height - 2 * PADDING - LEGEND_ROW * Math.ceil(entries / columns);
  const viewHeight = view
    ? (view.height + PADDING) * Math.min(1, width / (view.width + PADDING))
    : 0;
  const least = LEAST_TREE_SHARE * left;
  const tallest = Math.max(left - LEAST_VIEW_SCALE * viewHeight, least);
  const wanted = Math.min(Math.max(left - viewHeight, least), wideTree.height);
  const panel = treePanel(tree, width - PADDING, wanted, tallest);
  const chart = withLegend({ ...wideTree, ...panel }, { columns, ...SMALL_LEGEND });
  if (!view) return [{ chart }];
  return [{ chart }, { chart: view, maxHeight: Math.floor(left - panel.height) }];
}
