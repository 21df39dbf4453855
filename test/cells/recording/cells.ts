// Runs cells in the tests' own thread, as the kernel's worker does.
import * as util from "node:util";
import { Script } from "node:vm";
import type { Recording } from "../../../dist/charts/calls/recording.js";
import type { LiveOutput, Outcome } from "../../../dist/cells/outputs.js";
import { Runtime } from "../../../dist/cells/running/runtime.js";
import { translate } from "../../../dist/cells/types/translate.js";
import * as library from "../../../dist/index.js";

let [outputs, outcome, count]: [LiveOutput[], Outcome, number] = [[], {}, 0];
let kept: unknown;

const runtime = new Runtime({
  inspector: util,
  modules: {
    meta: {},
    require: undefined,
    open: async () => ({
      read: () => ({ ...library, keep: (value: unknown) => void (kept = value) }),
      mayReload: false,
    }),
    refresh: async () => {},
    ownFile: () => undefined,
  },
  evaluate: (script, file) => ({
    value: new Script(script, { filename: file }).runInThisContext(),
    file,
  }),
  send: (message) => ("outcome" in message ? (outcome = message.outcome) : outputs.push(message)),
});

export async function run(source: string) {
  outputs = [];
  await runtime.run({ ...translate(source), source, name: `In[${++count}]` });
  return { ...outcome, outputs };
}

/** The value of an expression, after these cells. */
export async function valueOf<Value>(expression: string, ...cells: string[]): Promise<Value> {
  for (const cell of [...cells, `keep(${expression})`]) {
    const { error } = await run(cell);
    if (error) throw new Error(error.traceback.join("\n"));
  }
  return kept as Value;
}

export function recordingOf(call: string, ...cells: string[]): Promise<Recording> {
  return valueOf(`await traceCalls(() => ${call})`, ...cells);
}

await run(`import * as course from "course"; import { traceCalls, keep, range } from "course";`);
