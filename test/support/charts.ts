import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { compileFunction } from "node:vm";
import * as vega from "vega";
import * as ours from "vega-lite";
import { expect } from "vitest";

// The old release is a CommonJS file that requires vega, which can now only be imported.
const jupyters = {} as typeof ours;
const source = readFileSync(createRequire(import.meta.url).resolve("vega-lite-jupyter"), "utf8");
compileFunction(source, ["exports", "module", "require"])(jupyters, {}, () => vega);

export const COMPILERS = { "our vega-lite": ours, "JupyterLab's vega-lite": jupyters };

/** The chart as a running view. A warning from either stage fails the test. */
export async function viewOf(chart: object, compiler: typeof ours) {
  const complaints: string[] = [];
  const note = (...words: unknown[]) => (complaints.push(words.join(" ")), logger);
  const logger = {
    level: () => logger,
    warn: note,
    error: note,
    info: () => logger,
    debug: () => logger,
  };
  const { spec } = compiler.compile(structuredClone(chart) as never, { logger } as never);
  const view = new vega.View(vega.parse(spec as never), { renderer: "none", logger } as never);
  await view.runAsync();
  expect(complaints).toEqual([]);
  return view;
}

/** The texts on show once the signals are set. */
export async function textsAt(view: vega.View, signals: Record<string, unknown>) {
  for (const [name, value] of Object.entries(signals)) view.signal(name, value);
  const svg = await view.toSVG();
  return [...svg.matchAll(/>([^<>]+)</g)].map(([, text]) => text);
}

interface SceneItem {
  name?: string;
  items?: SceneItem[];
  datum: Record<string, unknown>;
}

/** The marks that a layer now draws, by vega-lite's name for the layer. */
export function marksOf(view: vega.View, name: string) {
  const find = (item: SceneItem): SceneItem[] =>
    item.name === name ? item.items! : (item.items ?? []).flatMap(find);
  return find(Reflect.get(view.scenegraph(), "root"));
}

export interface Frame {
  caption: string;
  /** The tree's nodes, and the texts among them. */
  nodes: { id: number; parent: number; status: string; tooltip: string; x: number; y: number }[];
  labels: { text: string; x: number; y: number }[];
  /** The view's shapes. */
  board: (Record<"x" | "y" | "x2" | "size", number> &
    Record<"kind" | "text" | "colour" | "align", string>)[];
}

/** What a stepper draws at each of its steps. Any view must stand beside the tree. */
export async function framesOf(chart: object) {
  const view = await viewOf(chart, jupyters);
  const { vconcat, params } = chart as { vconcat: object[]; params: { bind: { max: number } }[] };
  const hasView = "hconcat" in vconcat[0];
  const tree = hasView ? "concat_0_concat_0" : "concat_0";
  const dataOf = (name: string) =>
    marksOf(view, `${name}_marks`).map(({ datum }) => ({ ...datum }));
  const frames: Frame[] = [];
  for (let step = 0; step <= params[0].bind.max; step++) {
    await view.signal("step", step).runAsync();
    frames.push({
      caption: dataOf("concat_1_layer_0")[0].caption,
      nodes: dataOf(`${tree}_layer_1`),
      labels: dataOf(`${tree}_layer_2_layer_3`),
      board: hasView ? [0, 1, 2, 3].flatMap((n) => dataOf(`concat_0_concat_1_layer_${n}`)) : [],
    } as Frame);
  }
  view.finalize();
  return frames;
}
