import { Script } from "node:vm";
import { expect, test } from "vitest";
import { translate } from "../../../dist/cells/types/translate.js";
import { Random, range } from "../../../dist/search/index.js";
import { valueOf } from "./cells.js";
import { randomFunctions } from "./random-functions.js";

const outcomeOf = (call: string) => `{
  ...(await (async () => ({ value: await ${call} }))().catch((error) => ({ error: String(error) }))),
  logged, list, total }`;

/** What JavaScript itself makes of the program, with no cell around it. */
function asScript(program: string) {
  const { javascript } = translate(`${program} return ${outcomeOf("main()")};`);
  const script = `(async () => { "use strict"; ${javascript.replace("export {};", "")}\n})()`;
  return new Script(script).runInThisContext();
}

test("generated programs give the same value, output, error and state, recorded or not", async () => {
  const endings = { value: 0, error: 0 };
  for (const seed of range(1, 30)) {
    const program = randomFunctions(new Random(seed));
    const expected = await asScript(program);
    // Some recordings are cut short, and the run goes on.
    const maxSteps = seed % 3 ? 20_000 : seed;
    const recorded = `(recording = await traceCalls(() => main(), { maxSteps: ${maxSteps} })).value`;
    const plain = await valueOf(outcomeOf("main()"), program);
    // The message of an error shows the suffix that a cell gives to top-level names.
    expect(JSON.stringify(plain).replaceAll("$cell", "")).toBe(JSON.stringify(expected));
    expect(await valueOf(outcomeOf(recorded), `let recording; ${program}`)).toEqual(plain);
    endings["error" in expected ? "error" : "value"]++;
    const first = await valueOf("recording?.calls[0].name");
    expect(first).toBe("value" in expected ? "main" : undefined);
  }
  expect(endings.value).toBeGreaterThan(15);
  expect(endings.error).toBeGreaterThan(1);
});
