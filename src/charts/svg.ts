// Draws a chart without a browser. This loads vega, so the library's index leaves it out.
import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";

/** A chart that moves is drawn at the moment that its `usermeta.still` names. */
export async function toSvg(chart: object, background?: string): Promise<string> {
  const spec = { ...chart, ...(background && { background }) } as TopLevelSpec;
  const view = new View(parse(compile(spec).spec), { renderer: "none" });
  await view.runAsync();
  for (const [name, value] of Object.entries(spec.usermeta?.still ?? {})) view.signal(name, value);
  const svg = await view.toSVG();
  view.finalize();
  return svg;
}
