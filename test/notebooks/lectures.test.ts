// Every notebook, run on the real kernel.
import { dirname, join } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { globSync } from "tinyglobby";
import { beforeAll, describe, expect, test } from "vitest";
import { joined, outputText, readNotebook, type Notebook } from "../../dist/course/ipynb.js";
import { VEGA_LITE_MIME } from "../../dist/cells/show.js";
import { TRIALS, type Step } from "./lecture-answers.js";
import { FIGURES } from "./lecture-figures.js";
import { COMPILERS, viewOf } from "../support/charts.js";
import { sharedKernel } from "../support/kernel.js";
import { root } from "../support/project.js";

const outputsOf = ({ cells }: Notebook) => cells.flatMap((cell) => cell.outputs ?? []);

const chartsOf = (notebook: Notebook) =>
  outputsOf(notebook).flatMap((output) =>
    "data" in output && output.data[VEGA_LITE_MIME] ? [output.data] : [],
  );

/** Without what the kernel does not make, or does not make the same twice. */
function comparable({ cells }: Notebook) {
  const steady = cells.filter((cell) => !cell.metadata.tags?.includes("timing"));
  const json = JSON.stringify(steady.map((cell) => cell.outputs));
  return JSON.parse(json, (key, value) => (key === "image/svg+xml" ? undefined : value));
}

function codeOf(step: Step, { cells }: Notebook) {
  if (typeof step === "string") return step;
  const source = (id: string) => joined(cells.find((cell) => cell.id === id)!.source);
  if ("markdown" in step) {
    const blocks = [...source(step.markdown).matchAll(/```ts\n([^]*?)```/g)];
    return blocks.map(([, code]) => code).find((code) => code.includes(step.containing))!;
  }
  return step.edits.reduce((code, [from, to]) => {
    expect(code).toContain(from);
    return code.replace(from, to);
  }, source(step.cell));
}

const paths = globSync(["notebooks/*.ipynb", "exercises/*/*.ipynb"], { cwd: root }).toSorted();

describe.each(paths)("%s", (path) => {
  const saved = readNotebook(join(root, path));
  const fresh = structuredClone(saved);
  const shared = sharedKernel({ cwd: dirname(join(root, path)) });

  async function run(code: string) {
    const { reply, outputs } = await shared.kernel.execute(code);
    if (reply.status !== "ok") throw new Error(outputText(outputs));
    return outputs;
  }

  beforeAll(async () => {
    for (const cell of fresh.cells.filter(({ cell_type }) => cell_type === "code")) {
      cell.outputs = await run(joined(cell.source));
    }
  });

  test("its charts draw in JupyterLab's vega-lite and in ours", async () => {
    expect(chartsOf(fresh).length).toBeGreaterThan(0);
    for (const chart of chartsOf(fresh)) {
      for (const compiler of Object.values(COMPILERS)) {
        const view = await viewOf(chart[VEGA_LITE_MIME] as object, compiler);
        expect(await view.toSVG()).not.toMatch(/NaN|undefined/);
      }
    }
  });

  test("its links lead somewhere", () => {
    const text = saved.cells
      .filter((cell) => cell.cell_type === "markdown")
      .flatMap((cell) => cell.source);
    const links = [...text.join("").matchAll(/\]\(([\w./-]+\.\w+)\)/g)].map(([, link]) => link);
    const cwd = join(root, path, "..");
    expect(links.filter((link) => globSync(link, { cwd }).length === 0)).toEqual([]);
  });

  test.runIf(path.startsWith("exercises/"))("its plots show that the starter fails", () => {
    expect(chartsOf(fresh).filter((chart) => !joined(chart["text/plain"]).startsWith("✗"))).toEqual(
      [],
    );
  });

  describe.runIf(path.startsWith("notebooks/"))("as a lecture", () => {
    const name = path.slice("notebooks/".length, -".ipynb".length);

    test("its saved outputs are current (if not: npm run notebooks)", () => {
      expect(comparable(saved)).toEqual(comparable(fresh));
      expect(chartsOf(saved).filter((chart) => !chart["image/svg+xml"])).toEqual([]);
    });

    test("it computes the figures that its text relies on", () => {
      const text = outputText(outputsOf(fresh));
      expect(FIGURES[name].filter((figure) => !text.includes(figure))).toEqual([]);
    });

    test.each(Object.entries(TRIALS[name] ?? {}))("%s", async (_, { steps, shows }) => {
      let text = "\n";
      try {
        for (const step of steps) text += outputText(await run(codeOf(step, saved)));
      } finally {
        const reruns = steps.filter((step) => typeof step !== "string" && "cell" in step);
        for (const step of reruns) await run(codeOf({ ...step, edits: [] }, saved));
      }
      for (const part of shows) expect(stripVTControlCharacters(text)).toContain(part);
    });
  });
});
