// Every notebook, run on the real kernel.
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { beforeAll, describe, expect, test } from "vitest";
import { outputText, readNotebook, type Notebook } from "../dist/ipynb.js";
import { runNotebook } from "../dist/notebook/run-notebook.js";
import { VEGA_LITE_MIME } from "../dist/notebook/show.js";
import { FIGURES } from "./lecture-figures.js";
import { COMPILERS, viewOf } from "./support/charts.js";
import { root } from "./support/project.js";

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

const paths = globSync(["notebooks/*.ipynb", "exercises/*/*.ipynb"], { cwd: root }).toSorted();

describe.each(paths)("%s", (path) => {
  const saved = readNotebook(join(root, path));
  let fresh: Notebook;
  beforeAll(async () => {
    fresh = await runNotebook(join(root, path));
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

  describe.runIf(path.startsWith("notebooks/"))("as a lecture", () => {
    test("its saved outputs are current (if not: npm run notebooks)", () => {
      expect(comparable(saved)).toEqual(comparable(fresh));
      expect(chartsOf(saved).filter((chart) => !chart["image/svg+xml"])).toEqual([]);
    });

    test("it computes the figures that its text relies on", () => {
      const text = outputText(outputsOf(fresh));
      const figures = FIGURES[path.slice("notebooks/".length, -".ipynb".length)];
      expect(figures.filter((figure) => !text.includes(figure))).toEqual([]);
    });
  });
});
