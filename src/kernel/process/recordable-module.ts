// One of the learner's modules as Node will run it: JavaScript that `traceCalls` can record.
import { GenMapping, maybeAddMapping, toEncodedMap } from "@jridgewell/gen-mapping";
import { TraceMap } from "@jridgewell/trace-mapping";
import { transformSync } from "esbuild";
import type { Source } from "../../charts/calls/recording.js";
import { instrument } from "../../cells/recording/instrument/instrument.js";
import { spotBefore } from "../../cells/source-map.js";
import type { Spot } from "../../cells/traceback.js";

/** What a stack trace calls the text that was added. */
const ADDED_TEXT = "recorder:";

/** It ends in a source map, by which Node's stack traces show the lines of the file at `url`. */
export function recordableModule(source: Source, url: string): string {
  const { javascript, written } = translated(source, url);
  const lineAt = (line: number, column: number): number | undefined =>
    written({ line, column })?.line;
  const script = instrument(javascript, { source, lineAt, isModule: true });
  const map = new GenMapping();
  for (const [line, text] of script.text.split(/\r\n?|[\n\u2028\u2029]/).entries()) {
    for (const { index: column } of text.matchAll(/[\w$]+|\S/g)) {
      const inCode = script.spotInCode({ line, column });
      const spot = inCode && written(inCode);
      maybeAddMapping(map, {
        generated: { line: line + 1, column },
        source: spot ? url : ADDED_TEXT,
        original: { line: (spot?.line ?? 0) + 1, column: spot?.column ?? 0 },
      });
    }
  }
  const encoded = Buffer.from(JSON.stringify(toEncodedMap(map))).toString("base64");
  return `${script.text}\n//# sourceMappingURL=data:application/json;base64,${encoded}`;
}

function translated(
  { name, text }: Source,
  url: string,
): { javascript: string; written(spot: Spot): Spot | undefined } {
  if (!name.endsWith("ts")) return { javascript: text, written: (spot) => spot };
  const { code, map } = transformSync(text, {
    loader: "ts",
    sourcemap: "external",
    sourcefile: url,
    target: "node20",
  });
  const traced = new TraceMap(map);
  return { javascript: code, written: (spot) => spotBefore(spot, traced) };
}
