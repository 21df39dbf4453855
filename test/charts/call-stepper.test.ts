// What a call stepper draws, read back from vega's scene and set against the recording.
import { describe, expect, test } from "vitest";
import { isCollection, type Recording, type Snapshot } from "../../dist/charts/calls/recording.js";
import { LOOKS } from "../../dist/charts/calls/panels/looks.js";
import { layOut, outlineOf } from "../../dist/charts/on-page.js";
import { toSvg } from "../../dist/charts/svg.js";
import { callStepper } from "../../dist/index.js";
import { recordingOf, valueOf } from "../cells/recording/cells.js";
import { COMPILERS, viewOf } from "../support/charts.js";
import { recordedPrograms } from "../support/recorded-programs.js";

const recordings = await recordedPrograms();
const PHONE = { width: 350, height: 380, isEnlarged: false };
const SOME_RESULT = expect.stringMatching(/^→ /);
const saved = (chart: object) => JSON.parse(JSON.stringify(chart));

interface Drawn {
  look: string;
  text: string;
  x: number;
  y: number;
  y2: number;
  born: number | null;
}

interface SceneItem {
  datum?: Drawn & { numbers: number[] };
  items?: SceneItem[];
}

/** Gives a function from a step to what each panel then draws. */
async function reader(chart: object) {
  const view = await viewOf(chart, COMPILERS["JupyterLab's vega-lite"]);
  const names = Object.keys(LOOKS);
  const piecesIn = (item: SceneItem): Drawn[] =>
    item.datum?.look
      ? [{ ...item.datum, look: names[item.datum.numbers[0]] }]
      : (item.items ?? []).flatMap(piecesIn);
  return async (step: number) => {
    await view.signal("step", step).runAsync();
    const all = piecesIn(Reflect.get(view.scenegraph(), "root"));
    const headings = all.filter(({ look }) => look === "heading");
    const panel = (title: string) =>
      all.filter((piece) => {
        const above = headings.findLast(({ x, y }) => x <= piece.x && y - 9 <= piece.y)!;
        return above.text.startsWith(title) && piece.y > above.y + 8;
      });
    return { code: panel("Code"), variables: panel("Variables"), calls: panel("Calls") };
  };
}

const withLook = (pieces: Drawn[], look: RegExp) => pieces.filter((it) => look.test(it.look));
const textsOf = (pieces: Drawn[]) => pieces.map(({ text }) => text).filter(Boolean);
const bare = (text: string) => text.replaceAll(/\s/g, "");

/** The texts on the panel's one marked band. */
function marked(panel: Drawn[]) {
  const bands = withLook(panel, /^(now|noted)$/);
  expect(bands).toHaveLength(1);
  return panel.filter(({ text, y }) => text && bands[0].y < y && y < bands[0].y2);
}

function leavesOf(value: Snapshot): string[] {
  return isCollection(value) ? value.items.flatMap(leavesOf) : [JSON.stringify(value)];
}

describe.each(Object.entries(recordings).filter(([, { steps }]) => steps.length > 0))(
  "%s",
  (name, recording) => {
    const { steps, calls, sources, observations } = recording;
    const chart = saved(callStepper(recording));
    const { captions } = outlineOf(chart).steps!;

    test.each([
      ["in a notebook", chart],
      ["on a phone", layOut(chart, PHONE).panels[0].chart],
    ])("%s, code, tree and caption tell of the same step", async (_, laidOut) => {
      const at = await reader(laidOut);
      expect(captions).toHaveLength(steps.length);
      for (const [index, { kind, line, source, call }] of steps.entries()) {
        const drawn = await at(index);
        const code = marked(drawn.code);
        expect(textsOf(withLook(code, /lineNumber/))).toEqual([`${line}`]);
        expect(bare(textsOf(withLook(code, /^code$/)).join(""))).toBe(
          bare(sources[source].text.split("\n")[line - 1]),
        );

        const [current] = withLook(marked(drawn.calls), /^code$/);
        expect([current.born, current.text.split("(")[0]]).toEqual([
          calls[call!].firstStep,
          calls[call!].name,
        ]);
        for (const row of withLook(drawn.calls, /^code$/)) {
          const own = calls.find(({ firstStep }) => firstStep === row.born)!;
          const results = withLook(drawn.calls, /strongCode/).filter(({ y }) => y === row.y);
          expect(own.firstStep).toBeLessThanOrEqual(index);
          const value = own.ending === "threw" ? "threw" : `→ ${own.result}`;
          const isWords = isCollection(own.result) || typeof own.result === "string";
          const told = isWords ? SOME_RESULT : value;
          const hasResult = own.lastStep! <= index && own.result !== undefined;
          expect(textsOf(results)).toEqual(hasResult ? [told] : []);
        }

        const words = { call: "Call ", return: " returns", throw: " throws ", yield: " yields " };
        const isLine = kind === "line" || kind === "loop";
        expect(captions[index]).toContain(isLine ? `Next is line ${line}: ` : words[kind]);
        expect(isLine || captions[index].includes(`${calls[call!].name}(`)).toBe(true);
        const notes = observations.filter(({ step }) => step === index);
        for (const { sentence } of notes) expect(captions[index]).toContain(sentence);
        expect(withLook(drawn.code, /noted/).length > 0).toBe(notes.length > 0);
      }
    });

    if (name === "too much to show") return;
    test("every variable is drawn as it is", async () => {
      const at = await reader(chart);
      for (const [index, { variables: inScope, call, value }] of steps.entries()) {
        const variables = isCollection(value) ? [...inScope, { name: "(result)", value }] : inScope;
        const drawn = (await at(index)).variables;
        const before = steps.slice(0, index).findLast((step) => step.call === call) ?? steps[index];
        // A variable's cells follow its name. A name at the left edge begins a new shelf.
        const names = withLook(drawn, /^(strongCode|code)$/).filter(({ text }) => text);
        const ownerOf = (piece: Drawn) =>
          names.findLast(({ x, y }) => x <= piece.x && y - 10 <= piece.y)!.text;
        expect(textsOf(names).toSorted()).toEqual(variables.map((it) => it.name).toSorted());
        for (const variable of variables) {
          const own = drawn.filter((piece) => ownerOf(piece) === variable.name);
          const cells = textsOf(withLook(own, /cellText/)).filter((text) => text[0] !== "#");
          const holder = variables.find(
            (it) => isCollection(it.value) && it.value === variable.value,
          );
          const isAlias = holder !== undefined && holder !== variable;
          expect(cells).toEqual(
            isAlias ? [`the same object as ${holder.name}`] : leavesOf(variable.value),
          );
          if (isAlias || cells.length === 0) continue;
          const old = before.variables.find((it) => it.name === variable.name);
          const hasChanged = `${old && leavesOf(old.value)}` !== `${cells}`;
          expect(withLook(own, /changed|gone/).length > 0).toBe(hasChanged);
        }
      }
    });
  },
);

test("a list that is stored has the tag of the list that it is, and a copy has none", async () => {
  const tagsAtLastCall = async (recording: Recording) => {
    const at = await reader(callStepper(recording));
    const { variables } = await at(recording.calls.at(-1)!.firstStep);
    return textsOf(variables).filter((text) => text[0] === "#");
  };
  const stored = recordings["a list that is stored and then changed"];
  expect(await tagsAtLastCall(stored)).toEqual(Array(8).fill("#1"));
  const source = stored.sources[0].text.replace("push(path)", "push([...path])");
  expect(await tagsAtLastCall(await recordingOf("subsets([3, 5, 8])", source))).toEqual([]);
});

test("callbacks are in the tree only while they run", async () => {
  const { calls, steps } = recordings.callbacks;
  const chart = callStepper(recordings.callbacks);
  const named = calls.filter(({ name }) => name === "paths");
  expect(outlineOf(chart).subtitle).toBe(
    `${named.length} calls, ${calls.length - named.length} callbacks`,
  );
  const rows = withLook((await (await reader(chart))(steps.length - 1)).calls, /^code$/);
  expect(rows.map(({ born }) => born)).toEqual(named.map(({ firstStep }) => firstStep));
  const depths = named.map(({ args }) => args[1] as number);
  expect(rows.map(({ x }) => (x - rows[0].x) / (rows[1].x - rows[0].x))).toEqual(depths);
});

test("a list that a call has changed and put back is not said to have changed", async () => {
  const recording = await recordingOf(
    "outer([1])",
    `function inner(list) {\nlist.push(2);\nlist.pop();\n}
function outer(list) {\ninner(list);\nlist.push(3);\nreturn 0;\n}`,
  );
  expect(outlineOf(callStepper(recording)).steps!.captions.slice(-3)).toEqual([
    "Next is line 7: list.push(3);",
    "After line 7, list is [1, 3]. Next is line 8: return 0;",
    "outer([1]) returns 0.",
  ]);
});

test("of a large map, the newest entries are drawn, or the one that has just changed", async () => {
  const recording = await recordingOf(
    "fill(new Map(range(1, 50).map((n) => [n, 0])))",
    "function fill(memo) {\nmemo.set(7, 1);\nreturn 0;\n}",
  );
  const at = await reader(callStepper(recording));
  const { firstStep } = recording.calls.at(-1)!;
  const [before, after] = [await at(firstStep), await at(firstStep + 2)];
  expect(textsOf(before.variables).slice(0, 3)).toEqual(["memo", "34 earlier", "35:"]);
  expect(textsOf(after.variables).slice(0, 4)).toEqual(["memo", "6 earlier", "7:", "1"]);
  expect(textsOf(after.variables).at(-1)).toBe("+28");
  expect(withLook(after.variables, /changed/)).toHaveLength(1);
});

test("a repeat is a call whose result could have been remembered", async () => {
  const { subtitle, steps } = outlineOf(callStepper(recordings.fibonacci));
  // Of 25 calls, only fibonacci(0) to fibonacci(6) differ.
  expect(subtitle).toBe("25 calls, 18 repeats");
  const { calls } = recordings.fibonacci;
  const [first, second] = calls.filter(({ args }) => args[0] === 4);
  expect(steps!.jumps.repeat[second.firstStep]).toBe("1");
  expect(steps!.captions[second.firstStep]).toBe(
    `Call fibonacci(4). The same call began at step ${first.firstStep}, and returned 3.`,
  );
  const impure = "let made = 0; function f(n) { return n ? f(n - 1) + f(n - 1) : ++made; }";
  expect(outlineOf(callStepper(await recordingOf("f(3)", impure))).subtitle).toBe("15 calls");
});

test("a cut recording says so, and a large one draws no more at a step than a small one", async () => {
  const source = recordings.fibonacci.sources[0].text;
  const cut: Recording = await valueOf(
    "traceCalls(() => fibonacci(20), { maxSteps: 10000 })",
    source,
  );
  const chart = callStepper(cut);
  const { subtitle, description, steps } = outlineOf(chart);
  expect(subtitle).toContain("The recording is cut");
  for (const text of [description, steps!.captions.at(-1)]) expect(text).toContain(cut.cut);
  const { calls } = await (await reader(chart))(9999);
  expect(withLook(marked(calls), /^code$/)[0].born).toBe(
    cut.calls[cut.steps[9999].call!].firstStep,
  );
  expect(calls.length).toBeLessThan(200);
});

test("the reader's text is only ever data", async () => {
  const text = "'] + injected(|1,2|\t\n\0\"<b>&";
  const name = JSON.stringify(text);
  const recording = await recordingOf(
    `holder[${name}](${name})`,
    `const holder = { [${name}](injected) {\nconst map = { [injected]: 1 || 2 };\nreturn map;\n} };`,
  );
  const chart = callStepper(recording, { title: "injected" });
  const isData = new Set(["data", "title", "description", "calls"]);
  expect(JSON.stringify(chart, (key, value) => (isData.has(key) ? 0 : value))).not.toContain(
    "injected",
  );
  const { code, variables } = await (await reader(chart))(2);
  expect(textsOf(code)).toContain("const map = { [injected]: 1 || 2 };");
  expect(textsOf(variables)).toContain(name);
  expect(await toSvg(chart)).not.toMatch(/<b>|\p{Cc}/u);
});

test("a recording without calls says so, and anything else is refused", async () => {
  const chart = callStepper(recordings["no call"]);
  expect(await toSvg(chart)).toContain("nothing to step through");
  expect(() => callStepper(42 as never)).toThrow("callStepper takes a recording");
});
